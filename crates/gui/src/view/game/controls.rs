//! The buttons of a game. Only those that the moment calls for are shown.

use eframe::egui::Ui;
use ninefold::Grid;

use crate::action::Action;
use crate::model::{Command, Session, Speed};
use crate::view::icons::Icon;
use crate::view::widgets::{self, Button};

pub fn show<G: Grid>(
    ui: &mut Ui,
    session: &Session<G>,
    speed: &mut Speed,
    actions: &mut Vec<Action>,
) {
    tools(ui, session, actions);
    if session.is_watched() {
        let speeds = [(Speed::Slow, "Slow"), (Speed::Normal, "Normal"), (Speed::Fast, "Fast")];
        widgets::segments(ui, "Speed", speed, speeds);
    }
    if session.can_agree_draw() {
        let draw = Button::new("End as a draw").icon(Icon::Draw).primary();
        row(ui, [(draw, Command::AgreeDraw)], actions);
    }
    if session.retried().is_some() {
        let back = Button::new("End the retry").icon(Icon::Previous).primary();
        row(ui, [(back, Command::EndRetry)], actions);
    } else if session.game().ending().is_some() {
        let rematch = Button::new("Rematch").icon(Icon::Rematch).key("R").primary();
        let review = Button::new("Review").icon(Icon::Review).key("V");
        let review = review.enabled(!session.game().moves().is_empty());
        row(ui, [(rematch, Command::Rematch), (review, Command::SwitchReview)], actions);
    }
    if session.is_browsing() {
        let retry = Button::new("Try from here").icon(Icon::Play);
        row(ui, [(retry, Command::Retry(session.ply()))], actions);
    }
}

/// Buttons that share the width.
pub fn row<const N: usize>(
    ui: &mut Ui,
    buttons: [(Button, Command); N],
    actions: &mut Vec<Action>,
) {
    let width = widgets::share(ui, N as u8);
    ui.horizontal(|ui| {
        for (button, command) in buttons {
            if button.width(width).clicked(ui) {
                actions.push(command.into());
            }
        }
    });
}

fn tools<G: Grid>(ui: &mut Ui, session: &Session<G>, actions: &mut Vec<Action>) {
    let (game, going_on) = (session.game(), session.mover().is_some());
    let tool = |icon, label| Button::new(label).icon(icon).stacked();
    let undo = (tool(Icon::Undo, "Undo").key("Ctrl+Z").enabled(game.can_undo()), Command::Undo);
    let redo = (tool(Icon::Redo, "Redo").key("Ctrl+Y").enabled(game.can_redo()), Command::Redo);
    let [third, fourth] = if session.is_watched() {
        let pause = if session.is_paused() {
            tool(Icon::Play, "Go on")
        } else {
            tool(Icon::Pause, "Pause")
        };
        [
            (pause.key("P").enabled(going_on), Command::SwitchPause),
            (tool(Icon::Last, "Step").key("S").enabled(going_on), Command::Step),
        ]
    } else {
        [
            (tool(Icon::Hint, "Hint").key("H").enabled(session.can_hint()), Command::Hint),
            (tool(Icon::Resign, "Resign").enabled(session.resigner().is_some()), Command::Resign),
        ]
    };
    row(ui, [undo, redo, third, fourth], actions);
}
