//! The bar along the top.

use eframe::egui::{Align, Frame, Layout, Margin, Panel, RichText, Ui};

use super::icons::Icon;
use super::logo;
use super::theme::{self, BODY, LEAD, Palette};
use super::widgets::Button;
use crate::action::{Action, Purpose};
use crate::model::{Table, rules_title, title};

/// Below this width there is no room to name the rules.
const ROOMY: f32 = 700.0;

/// `table` is the game, if that is the screen below.
pub fn show(ui: &mut Ui, table: Option<&Table>, actions: &mut Vec<Action>) {
    let frame = Frame::new().fill(Palette::of(ui).backdrop).inner_margin(Margin::symmetric(16, 0));
    let panel = Panel::top("toolbar").exact_size(52.0).show_separator_line(false);
    panel.frame(frame).show(ui, |ui| {
        ui.horizontal_centered(|ui| {
            table.into_iter().for_each(|table| heading(ui, table));
            ui.spacing_mut().item_spacing.x = 2.0;
            // Laid out from the left, so that the Tab key goes through them in reading order.
            let buttons = buttons(ui, table.is_some());
            ui.add_space(ui.available_width() - 36.0 * buttons.len() as f32);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                for (button, action) in buttons {
                    actions.extend(button.clicked(ui).then_some(action));
                }
            });
        });
    });
}

fn heading(ui: &mut Ui, table: &Table) {
    let roomy = ui.available_width() > ROOMY;
    logo::show(ui, 22.0);
    ui.add_space(2.0);
    ui.label(RichText::new(title(table.kind())).font(theme::bold(LEAD)));
    if let Some(rules) = table.rules().filter(|_| roomy) {
        let name = RichText::new(rules_title(rules) + " rules").font(theme::regular(BODY));
        ui.label(name.color(Palette::of(ui).muted)).on_hover_text(rules.summary());
    }
}

/// Each button and its action.
fn buttons(ui: &Ui, playing: bool) -> Vec<(Button<'static>, Action)> {
    let (theme_icon, theme) = if ui.visuals().dark_mode {
        (Icon::Sun, "Light theme")
    } else {
        (Icon::Moon, "Dark theme")
    };
    let all = [
        (playing, Icon::New, "New game", "Ctrl+N", Action::ShowStart),
        (true, Icon::Open, "Open a game", "Ctrl+O", Action::ChooseFile(Purpose::Open)),
        (playing, Icon::Save, "Save the game", "Ctrl+S", Action::ChooseFile(Purpose::Save)),
        (playing, Icon::Copy, "Copy the position", "Ctrl+C", Action::CopyPosition),
        (true, Icon::Paste, "Paste a position or a game", "Ctrl+V", Action::AskClipboard),
        (true, Icon::Rules, "Rules and keys", "F1", Action::ShowHelp),
        (true, theme_icon, theme, "T", Action::SwitchTheme),
    ];
    let shown = all.into_iter().filter(|(shown, ..)| *shown);
    shown
        .map(|(_, icon, label, key, action)| (Button::bare(icon, label).key(key), action))
        .collect()
}
