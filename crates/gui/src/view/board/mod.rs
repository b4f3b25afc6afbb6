//! The board: its picture, and playing on it.

mod canvas;
mod cursor;
mod geometry;
mod scene;
mod scores;

use eframe::egui::{CursorIcon, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};
use ninefold::{BoardState, Grid};

pub use cursor::Cursor;
use geometry::Geometry;
pub use scene::Scene;

use super::theme::Palette;

/// What the user does to the board in one frame.
pub struct Touch<M> {
    /// The square under the pointer or, failing that, the keyboard's cursor.
    pub pointed: Option<M>,
    pub clicked: Option<M>,
}

/// Shows `scene` as a board that takes clicks and keys. With `inviting`, it previews legal moves.
pub fn show<G: Grid>(
    ui: &mut Ui,
    rect: Rect,
    mut scene: Scene<G>,
    cursor: &mut Cursor,
    inviting: bool,
) -> Touch<G::Move> {
    let geometry = Geometry::<G>::new(rect);
    let mut touch = Touch { pointed: None, clicked: cursor.steer(ui, &scene.position) };
    let mut focused = None;
    for square in Geometry::<G>::squares() {
        // The board is one stop for the Tab key.
        let sense = if cursor.is_on::<G>(square) { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(geometry.tile(square), id::<G>(square), sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label(&scene, square)));
        touch.clicked = touch.clicked.or(response.clicked().then_some(square));
        touch.pointed = touch.pointed.or(response.hovered().then_some(square));
        focused = focused.or(response.has_focus().then_some(square));
    }
    let legal = |&square: &G::Move| inviting && scene.position.play(square).is_ok();
    if touch.pointed.filter(legal).is_some() {
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
    touch.pointed = touch.pointed.filter(legal).or(focused.filter(legal));
    scene.preview = touch.pointed;
    scene.paint(ui, rect);
    if let Some(square) = focused {
        let (tile, ring) = (geometry.tile(square), Stroke::new(2.5, Palette::of(ui).text));
        ui.painter().rect_stroke(tile, 1.9 * geometry.unit(), ring, StrokeKind::Outside);
    }
    touch
}

fn id<G: Grid>(square: G::Move) -> Id {
    Id::unique(("square", G::coordinates(square)))
}

/// All that the picture says of a square, for screen readers: `Square 40: X, last move`.
fn label<G: Grid>(scene: &Scene<G>, square: G::Move) -> String {
    let position = &scene.position;
    let holder = position.mark(square).map_or("empty".to_owned(), |side| side.to_string());
    let mut facts = vec![holder];
    let flags = [
        (position.play(square).is_ok(), "playable"),
        (scene.is_dealt(square), "dealt"),
        (scene.last_move == Some(square), "last move"),
        (scene.hint == Some(square), "suggested"),
    ];
    facts.extend(flags.iter().filter(|(holds, _)| *holds).map(|(_, fact)| (*fact).to_owned()));
    match position.as_ultimate().and_then(|it| it.board(Geometry::<G>::tray_of(square))) {
        Some(BoardState::Won(side)) => facts.push(format!("board won by {side}")),
        Some(BoardState::Tied) => facts.push("board tied".to_owned()),
        _ => {}
    }
    let scored = scene.scores.iter().find(|line| line.first_move() == square);
    facts.extend(scored.map(|line| format!("score {}", line.score())));
    format!("Square {square}: {}", facts.join(", "))
}
