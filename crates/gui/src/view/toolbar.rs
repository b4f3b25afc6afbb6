//! The bar along the top.

use eframe::egui::{Color32, Margin, Panel, Role, Sense, Ui, WidgetInfo, vec2};
use ninefold_app::view::Toolbar;
use ninefold_app::{Action, tr};

use super::theme::{LEAD, SMALL, TITLE, bold};
use super::{icons, widgets};

const HEIGHT: f32 = 48.0;
/// The least width that the buttons leave to the heading. The menu has those that find no room.
const HEADING: f32 = 240.0;

pub fn show(ui: &mut Ui, toolbar: &Toolbar, actions: &mut Vec<Action>) {
    let frame = widgets::backdrop(ui).inner_margin(Margin::symmetric(16, 0));
    let panel = Panel::top("toolbar").exact_size(HEIGHT + 6.0).show_separator_line(false);
    panel.frame(frame).show(ui, |ui| {
        ui.horizontal_centered(|ui| {
            let mut room = ui.available_width() - widgets::width(ui, &toolbar.menu);
            let title = ui.painter().layout_no_wrap(
                toolbar.title.clone(),
                bold(LEAD),
                Color32::PLACEHOLDER,
            );
            let (needed, mut buttons) = (HEADING.max(title.size().x + 44.0), Vec::new());
            for button in &toolbar.buttons {
                let width = widgets::width(ui, button);
                if room - width < needed && !buttons.is_empty() {
                    break;
                }
                room -= width;
                buttons.push(button);
            }
            // Laid out from the left, so that the Tab key goes through them in reading order.
            ui.spacing_mut().item_spacing.x = 0.0;
            heading(ui, toolbar, room);
            for button in buttons.into_iter().chain([&toolbar.menu]) {
                let size = vec2(widgets::width(ui, button), HEIGHT);
                actions.extend(widgets::button(ui, button, size));
            }
        });
    });
}

fn heading(ui: &mut Ui, toolbar: &Toolbar, width: f32) {
    let is_start = toolbar.title.is_empty();
    let (title, size) = if is_start { (&tr!("ninefold"), TITLE) } else { (&toolbar.title, LEAD) };
    icons::emblem(ui, 26.0);
    let (rect, response) = ui.allocate_exact_size(vec2(width - 26.0, HEIGHT), Sense::hover());
    let rules = toolbar.rules.as_ref().map_or("", |(name, _)| name);
    widgets::titled(ui, rect.with_min_x(rect.left() + 10.0), title, rules, (size, SMALL));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{title} {rules}")));
    if let Some((_, summary)) = &toolbar.rules {
        response.on_hover_text(summary);
    }
}
