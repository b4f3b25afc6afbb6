//! The list of moves, and the buttons that go through it.

use eframe::egui::{
    Align, Align2, Color32, Id, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2,
};
use ninefold::{Grid, ReviewedMove, Side};

use super::{controls, review};
use crate::action::Action;
use crate::model::{Command, Session};
use crate::view::icons::{self, Icon};
use crate::view::theme::{self, BODY, Palette, SMALL};
use crate::view::widgets::{self, Button};

const ROW: f32 = 28.0;

/// Fills `height`, but always has room for two rows.
pub fn show<G: Grid>(ui: &mut Ui, session: &Session<G>, height: f32, actions: &mut Vec<Action>) {
    let height =
        (height - widgets::HEIGHT - ui.spacing().item_spacing.y - 1.0).max(2.0 * ROW + 8.0);
    let well = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
    let palette = Palette::of(ui);
    ui.painter().rect_filled(well, 10.0, palette.backdrop);
    if session.game().moves().is_empty() {
        let font = theme::regular(13.0);
        ui.painter().text(
            well.center(),
            Align2::CENTER_CENTER,
            "No moves yet",
            font,
            palette.muted,
        );
    }
    let area = ScrollArea::vertical().id_salt("moves").auto_shrink(false).animated(false);
    area.max_height(height)
        .min_scrolled_height(height)
        .show(ui, |ui| list(ui, session, height, actions));

    let (back, forth) = (session.ply() > 0, session.is_browsing());
    let buttons = [
        (Icon::First, "To the start", "Home", back, Command::View(0)),
        (Icon::Previous, "One move back", "Page Up", back, Command::Browse(-1)),
        (Icon::Next, "One move on", "Page Down", forth, Command::Browse(1)),
        (Icon::Last, "To the last move", "End", forth, Command::View(usize::MAX)),
    ];
    let buttons = buttons.map(|(icon, label, key, enabled, command)| {
        (Button::bare(icon, label).key(key).enabled(enabled), command)
    });
    controls::row(ui, buttons, actions);
}

/// X's moves on the left and O's on the right, each with its number.
fn list<G: Grid>(ui: &mut Ui, session: &Session<G>, height: f32, actions: &mut Vec<Action>) {
    let game = session.game();
    let gap = usize::from(game.history().positions()[0].side_to_move() == Side::O);
    let rows = (gap + game.moves().len()).div_ceil(2);
    let size = vec2(ui.available_width(), ROW * rows as f32 + 8.0);
    let inside = ui.allocate_exact_size(size, Sense::hover()).0.shrink(4.0);
    let cell = |ply: usize| {
        let (place, size) = ((gap + ply).saturating_sub(1), vec2(inside.width() / 2.0, ROW));
        Rect::from_min_size(inside.min + size * vec2((place % 2) as f32, (place / 2) as f32), size)
    };
    for ply in 1..=game.moves().len() {
        if entry(ui, session, ply, cell(ply).shrink(1.0)) {
            actions.push(Command::View(ply).into());
        }
    }
    // Follows the shown move when it or the height changes, and otherwise leaves the scrolling to the user.
    let (id, state) = (Id::unique("followed move"), (session.ply(), height as u32));
    if ui.data_mut(|data| data.get_temp(id)) != Some(state) {
        ui.data_mut(|data| data.insert_temp(id, state));
        ui.scroll_to_rect(cell(session.ply()), Some(Align::Center));
    }
}

/// Says whether it was clicked.
fn entry<G: Grid>(ui: &Ui, session: &Session<G>, ply: usize, rect: Rect) -> bool {
    let (palette, game) = (Palette::of(ui), session.game());
    let (mv, side) = (game.moves()[ply - 1], game.history().positions()[ply - 1].side_to_move());
    let reviewed = session.reviewer().and_then(|reviewer| reviewer.reviewed(ply));
    let (judgement, shown) = (reviewed.and_then(ReviewedMove::judgement), ply == session.ply());

    // The buttons below are the keyboard's way through the list.
    let response = ui.interact(rect, Id::unique(("move", ply)), Sense::CLICK);
    response.widget_info(|| {
        let verdict = judgement.map(|judgement| format!(", {judgement}")).unwrap_or_default();
        WidgetInfo::selected(Role::Button, true, shown, format!("Move {ply}: {side} {mv}{verdict}"))
    });
    widgets::surface(ui, &response, if shown { palette.chosen } else { Color32::TRANSPARENT }, 6);

    let (painter, at) = (ui.painter(), |x| rect.left_center() + vec2(x, 0.0));
    painter.text(at(22.0), Align2::RIGHT_CENTER, ply, theme::regular(SMALL), palette.muted);
    icons::small_mark(painter, at(36.0), 11.0, side, palette.side(side));
    let font = if shown { theme::bold(BODY) } else { theme::regular(BODY) };
    painter.text(at(48.0), Align2::LEFT_CENTER, mv, font, palette.text);
    if let Some(judgement) = judgement {
        let color = review::color(palette, judgement);
        painter.text(at(70.0), Align2::LEFT_CENTER, judgement.symbol(), theme::bold(BODY), color);
    }
    response.clicked()
}
