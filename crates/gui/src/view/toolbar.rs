//! The bar along the top.

use eframe::egui::{Align, Label, Layout, Margin, Panel, RichText, Ui, Vec2, vec2};
use ninefold_app::Action;
use ninefold_app::view::{Button, Toolbar};

use super::icons;
use super::theme::{self, BODY, LEAD, palette};
use super::widgets::{self, HEIGHT};

/// Below this width the heading has no room to name the rules.
const ROOMY: f32 = 320.0;

pub fn show(ui: &mut Ui, toolbar: &Toolbar, actions: &mut Vec<Action>) {
    let frame = widgets::backdrop(ui).inner_margin(Margin::symmetric(16, 0));
    let panel = Panel::top("toolbar").exact_size(52.0).show_separator_line(false);
    panel.frame(frame).show(ui, |ui| {
        ui.horizontal_centered(|ui| {
            let buttons = [&toolbar.buttons[..], &[Button::theme(theme::shown(ui))]].concat();
            let width = HEIGHT * buttons.len() as f32;
            let room = vec2(ui.available_width() - width - 8.0, ui.available_height());
            ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_size(room);
                if !toolbar.title.is_empty() {
                    heading(ui, toolbar);
                }
            });
            // Laid out from the left, so that the Tab key goes through them in reading order.
            ui.spacing_mut().item_spacing.x = 0.0;
            let size = Vec2::splat(HEIGHT);
            actions.extend(buttons.iter().filter_map(|it| widgets::button(ui, it, size)));
        });
    });
}

fn heading(ui: &mut Ui, toolbar: &Toolbar) {
    let roomy = ui.available_width() > ROOMY;
    icons::emblem(ui, 22.0);
    ui.add_space(2.0);
    ui.add(Label::new(RichText::new(&toolbar.title).font(theme::bold(LEAD))).truncate());
    if let Some((name, summary)) = toolbar.rules.as_ref().filter(|_| roomy) {
        let name = RichText::new(name).font(theme::regular(BODY));
        ui.label(name.color(palette(ui).muted)).on_hover_text(summary);
    }
}
