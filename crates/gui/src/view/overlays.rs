//! What floats above every screen: a notice, and the invitation to drop a file.

use eframe::egui::{Align2, Area, Id, Label, LayerId, Margin, Order, Stroke, StrokeKind, Ui, vec2};
use ninefold_app::look::Icon;
use ninefold_app::view::Notice;
use ninefold_app::{Action, tr};

use super::icons;
use super::theme::{self, CARD_RADIUS, TITLE, palette};
use super::widgets::{self, HEIGHT};

pub fn show(ui: &Ui, notice: Option<&Notice>, actions: &mut Vec<Action>) {
    if let Some(notice) = notice {
        let area = Area::new(Id::unique("notice")).order(Order::Foreground);
        area.anchor(Align2::CENTER_TOP, vec2(0.0, 6.0)).show(ui, |ui| banner(ui, notice, actions));
    }
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        drop_target(ui);
    }
}

fn banner(ui: &mut Ui, notice: &Notice, actions: &mut Vec<Action>) {
    let (palette, problem) = (palette(ui), notice.close.is_some());
    let edge = Stroke::new(1.5, if problem { palette.bad } else { palette.good });
    let frame = widgets::card(ui).stroke(edge).shadow(ui.visuals().popup_shadow);
    frame.inner_margin(Margin::symmetric(16, 10)).show(ui, |ui| {
        let width = (ui.content_rect().width() - 120.0).min(560.0);
        ui.horizontal(|ui| {
            ui.vertical(|ui| {
                ui.set_max_width(width);
                ui.add_space(if problem { 7.0 } else { 0.0 });
                widgets::announce(ui, Label::new(&notice.text).wrap());
            });
            let size = vec2(HEIGHT, HEIGHT);
            actions.extend(notice.close.as_ref().and_then(|it| widgets::button(ui, it, size)));
        });
    });
}

fn drop_target(ui: &Ui) {
    let (palette, window) = (palette(ui), ui.content_rect());
    let painter = ui.layer_painter(LayerId::new(Order::Tooltip, Id::unique("drop")));
    painter.rect_filled(window, 0.0, palette.backdrop.gamma_multiply(0.9));
    let edge = Stroke::new(2.0, palette.good);
    painter.rect_stroke(window.shrink(24.0), CARD_RADIUS, edge, StrokeKind::Inside);
    icons::paint(&painter, Icon::OPEN, window.center() - vec2(0.0, 44.0), 44.0, palette.good);
    let text = tr!("drop-a-file");
    painter.text(window.center(), Align2::CENTER_TOP, text, theme::bold(TITLE), palette.text);
}
