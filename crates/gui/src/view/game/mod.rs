//! The screen of a game: the board, the words above it, and the panel beside it.

mod controls;
mod evaluation;
mod graph;
mod moves;
mod review;
mod scoreboard;
mod stage;

use eframe::egui::{Align, CentralPanel, Frame, Layout, Margin, Panel, ScrollArea, Ui};
use ninefold::Grid;

use super::board::Cursor;
use super::theme::Palette;
use super::widgets;
use crate::action::Action;
use crate::model::{Session, Settings};

/// The panel's height when it lies below the board.
const LOW_PANEL: f32 = 300.0;

pub fn show<G: Grid>(
    ui: &mut Ui,
    session: &Session<G>,
    settings: &mut Settings,
    cursor: &mut Cursor,
    actions: &mut Vec<Action>,
) {
    let (space, frame) = (ui.available_size(), Frame::new().fill(Palette::of(ui).backdrop));
    let width = (0.29 * space.x).clamp(252.0, 340.0);
    let upright = space.y - LOW_PANEL > space.x - width + stage::STATUS;
    let margin = Margin { top: 0, ..Margin::same(12) };
    let (panel, panel_margin) = if upright {
        (Panel::bottom("below").exact_size(LOW_PANEL), margin)
    } else {
        (Panel::right("beside").exact_size(width), Margin { left: 0, ..margin })
    };
    let panel = panel.resizable(false).show_separator_line(false);
    panel.frame(frame.inner_margin(panel_margin)).show(ui, |ui| {
        widgets::card(ui).inner_margin(12).show(ui, |ui| {
            ui.set_min_size(ui.available_size());
            let height = ui.available_height();
            if upright {
                ui.columns_const(|[left, right]| {
                    scrolling(left, |ui| upper(ui, session, settings, actions));
                    moves::show(right, session, height, actions);
                });
            } else {
                scrolling(ui, |ui| {
                    upper(ui, session, settings, actions);
                    let rest = height - (ui.cursor().top() - ui.min_rect().top());
                    moves::show(ui, session, rest, actions);
                });
            }
        });
    });
    let stage =
        CentralPanel::default().frame(frame.inner_margin(Margin { left: 16, right: 16, ..margin }));
    stage.show(ui, |ui| stage::show(ui, session, settings.analysis, cursor, actions));
}

fn scrolling(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().id_salt("panel").auto_shrink(false);
    area.show(ui, |ui| ui.with_layout(Layout::top_down(Align::Min), add));
}

/// All of the panel but the moves.
fn upper<G: Grid>(
    ui: &mut Ui,
    session: &Session<G>,
    settings: &mut Settings,
    actions: &mut Vec<Action>,
) {
    if let Some(reviewer) = session.reviewer() {
        review::show(ui, session, reviewer, actions);
    } else {
        scoreboard::show(ui, session);
        controls::show(ui, session, &mut settings.speed, actions);
    }
    if widgets::switch(ui, "Scores on the board", settings.analysis) {
        actions.push(Action::SwitchAnalysis);
    }
    if settings.analysis {
        evaluation::summary(ui, session);
    }
}
