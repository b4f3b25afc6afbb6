//! The board in its place, with the state of the game above it.

use eframe::egui::{
    Align, Label, Layout, Rect, RichText, Ui, UiBuilder, Vec2, accesskit, pos2, vec2,
};
use ninefold::{Grid, ReviewedMove};

use super::{evaluation, review};
use crate::action::Action;
use crate::model::{Command, Session, Status, consequence};
use crate::view::board::{self, Cursor, Scene};
use crate::view::icons::{self, Icon};
use crate::view::theme::{self, BODY, Palette, TITLE};
use crate::view::widgets;

/// The height of the words above the board.
pub const STATUS: f32 = 64.0;
/// The width of the evaluation bar and the gap beside it.
const BAR: f32 = 30.0;

pub fn show<G: Grid>(
    ui: &mut Ui,
    session: &Session<G>,
    analysis: bool,
    cursor: &mut Cursor,
    actions: &mut Vec<Action>,
) {
    let space = ui.max_rect();
    let chance = evaluation::chance_of_x(session, analysis);
    let bar = if chance.is_some() { BAR } else { 0.0 };
    let side = (space.width() - bar).min(space.height() - STATUS).max(1.0).floor();
    let rect = Rect::from_center_size(space.center() + vec2(bar, STATUS) / 2.0, Vec2::splat(side));

    let touch = board::show(ui, rect, scene(ui, session), cursor, session.awaits_human());
    if let Some((row, column)) = touch.clicked.map(G::coordinates) {
        actions.push(Command::Play(row, column).into());
    }
    if let Some(chance) = chance {
        let corner = rect.min - vec2(BAR, 0.0);
        evaluation::bar(ui, Rect::from_min_size(corner, vec2(14.0, side)), chance);
    }

    let mut status = Status::of(session);
    let preview = touch.pointed.filter(|_| !session.hint_wanted());
    let preview = preview.and_then(|mv| consequence(session.shown(), mv));
    let refusal = session.refusal().map(|(_, reason)| reason.clone());
    status.detail = refusal.or(preview).unwrap_or(status.detail);
    let corner = pos2(rect.left() - bar, rect.top() - STATUS);
    words(ui, Rect::from_min_max(corner, pos2(space.right(), rect.top())), session, &status);
}

fn scene<'a, G: Grid>(ui: &Ui, session: &'a Session<G>) -> Scene<'a, G> {
    let (reviewer, ply) = (session.reviewer(), session.ply());
    let judgement = reviewer.and_then(|it| it.reviewed(ply)).and_then(ReviewedMove::judgement);
    let scores = session.analyst().scores(session.shown()).map_or(&[][..], |it| it.lines());
    let color = judgement.map(|judgement| review::color(Palette::of(ui), judgement));
    Scene {
        lit: reviewer.is_none() && (session.is_browsing() || session.mover().is_some()),
        hint: session.hint().or(reviewer.and_then(|reviewer| reviewer.better_move(ply))),
        fault: session.last_move().zip(color),
        refused: session.refusal().map(|&(square, _)| square),
        scores,
        live: true,
        ..Scene::after(&session.game().history().positions()[..=ply], session.last_move())
    }
}

fn words<G: Grid>(ui: &mut Ui, rect: Rect, session: &Session<G>, status: &Status) {
    let (palette, emblem) = (Palette::of(ui), rect.min + vec2(18.0, 25.0));
    match status.side {
        Some(side) => icons::small_mark(ui.painter(), emblem, 30.0, side, palette.side(side)),
        None => Icon::Draw.paint(ui.painter(), emblem, 36.0, palette.muted),
    }
    let lines = UiBuilder::new().max_rect(rect.with_min_x(rect.left() + 46.0));
    let mut ui = ui.new_child(lines.layout(Layout::top_down(Align::Min)));
    ui.spacing_mut().item_spacing.y = 0.0;
    let headline = RichText::new(&status.headline).font(theme::bold(TITLE));
    let headline = ui.add(Label::new(headline).truncate());
    if session.ai_is_thinking() && !session.is_browsing() {
        widgets::thinking_dots(&ui, headline.rect.right_center() + vec2(18.0, 4.0), palette.text);
    }
    let color = if session.refusal().is_some() { palette.bad } else { palette.muted };
    let size = if rect.width() < 440.0 { theme::SMALL } else { BODY };
    let detail = RichText::new(&status.detail).font(theme::regular(size)).color(color);
    let detail = ui.add(Label::new(detail).wrap());
    for line in [headline, detail] {
        ui.accesskit_node_builder(line.id, |node| node.set_live(accesskit::Live::Polite));
    }
}
