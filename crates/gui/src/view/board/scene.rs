//! Paints a position, with everything that is shown on top of it.

use eframe::egui::{Align2, Color32, Id, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use ninefold::{BoardState, GameKind, Grid, Line, Side};

use super::geometry::Geometry;
use super::scores;
use crate::view::icons::{self, Icon};
use crate::view::theme::{self, Palette, mix};

/// Seconds that a mark takes to draw.
const STROKE_TIME: f32 = 0.2;

/// What a picture of the board shows.
pub struct Scene<'a, G: Grid> {
    pub position: G,
    /// The marks of this position show as dealt.
    pub deal: Option<G>,
    pub last_move: Option<G::Move>,
    /// Whether to light the boards that can be played on.
    pub lit: bool,
    /// A legal move under the pointer or the keyboard's cursor.
    pub preview: Option<G::Move>,
    pub hint: Option<G::Move>,
    /// A move that a review finds fault with, in its verdict's colour.
    pub fault: Option<(G::Move, Color32)>,
    /// A square that was clicked and cannot be played.
    pub refused: Option<G::Move>,
    /// Best first.
    pub scores: &'a [Line<G::Move>],
    /// Whether this is the board that is played on, which has numbers and moves smoothly.
    pub live: bool,
}

impl<G: Grid> Scene<'_, G> {
    /// A still picture of the last of `positions`, which run from a game's start.
    pub fn after(positions: &[G], last_move: Option<G::Move>) -> Self {
        Scene {
            position: positions[positions.len() - 1],
            deal: (G::KIND == GameKind::Five).then_some(positions[0]),
            last_move,
            lit: true,
            preview: None,
            hint: None,
            fault: None,
            refused: None,
            scores: &[],
            live: false,
        }
    }

    pub fn is_dealt(&self, square: G::Move) -> bool {
        self.deal.is_some_and(|deal| deal.mark(square).is_some())
    }

    pub fn paint(&self, ui: &Ui, rect: Rect) {
        let geometry = Geometry::new(rect);
        let unit = geometry.unit();
        let canvas = Canvas { ui, palette: Palette::of(ui), scene: self, geometry, unit };
        Geometry::<G>::trays().for_each(|tray| canvas.tray(tray));
        canvas.destination();
        canvas.winning_line();
    }
}

struct Canvas<'a, G: Grid> {
    ui: &'a Ui,
    palette: &'a Palette,
    scene: &'a Scene<'a, G>,
    geometry: Geometry<G>,
    unit: f32,
}

/// How a tray, and all that lies in it, is shaded.
struct Shade {
    tile: Color32,
    /// How far its small marks fade into their tiles.
    fade: f32,
}

impl<G: Grid> Canvas<'_, G> {
    /// How far something has appeared, from 0 to 1.
    fn appeared(&self, what: &str, index: usize, shown: bool, seconds: f32) -> f32 {
        if !self.scene.live {
            return f32::from(shown);
        }
        self.ui.animate_bool_with_time(Id::unique((G::KIND, what, index)), shown, seconds)
    }

    fn tray(&self, tray: usize) {
        let (palette, position, rect) =
            (self.palette, &self.scene.position, self.geometry.tray(tray));
        let state = position.as_ultimate().and_then(|ultimate| ultimate.board(tray));
        let playable = state.is_some() && self.scene.lit && has_move_on(position, tray);
        let light = self.appeared("light", tray, playable, 0.15);
        let owner = match state {
            Some(BoardState::Won(side)) => Some(side),
            _ => None,
        };
        let won = self.appeared("won", tray, owner.is_some(), 2.0 * STROKE_TIME);

        let mover = palette.side(position.side_to_move());
        let mut fill = mix(palette.tray, mover, 0.16 * light);
        let mut shade = Shade { tile: mix(palette.tile, mover, 0.12 * light), fade: 0.0 };
        if let Some(owner) = owner.map(|side| palette.side(side)) {
            fill = mix(palette.tray, owner, 0.16 * won);
            shade = Shade { tile: mix(palette.tile, owner, 0.12 * won), fade: 0.7 * won };
        } else if state == Some(BoardState::Tied) {
            shade = Shade { tile: mix(shade.tile, fill, 0.6), fade: 0.6 };
        }
        // Where a decided board can still be played on, its emblem must not hide the squares.
        let reopens = Geometry::<G>::squares().any(|square| {
            Geometry::<G>::tray_of(square) == tray && position.mark(square).is_none()
        }) && stays_open(position, state);
        shade.fade *= if reopens { 0.55 * (1.0 - light) } else { 1.0 };

        let (painter, radius) = (self.ui.painter(), 3.2 * self.unit);
        let edge = Stroke::new((0.55 * self.unit).max(1.0), mover.gamma_multiply(light));
        painter.rect(rect, radius, fill, edge, StrokeKind::Outside);
        let squares = || Geometry::<G>::squares().filter(|&sq| Geometry::<G>::tray_of(sq) == tray);
        squares().for_each(|square| self.tile(square, &shade));
        if reopens {
            self.emblem(rect, state, &shade, 0.42 - 0.2 * light, won);
        }
        squares().for_each(|square| self.contents(square, &shade));
        if !reopens {
            self.emblem(rect, state, &shade, 1.0, won);
        }
        if state.is_some() && self.scene.live {
            self.number(rect, tray, mix(palette.line, mover, light), light);
        }
    }

    /// The large sign of a board that is won or tied.
    fn emblem(&self, tray: Rect, state: Option<BoardState>, shade: &Shade, ink: f32, won: f32) {
        let painter = self.ui.painter();
        match state {
            Some(BoardState::Won(side)) => {
                let color = mix(shade.tile, self.palette.side(side), ink);
                icons::mark(painter, tray.shrink(0.15 * tray.width()), side, color, won);
            }
            Some(BoardState::Tied) => {
                let color = mix(shade.tile, self.palette.muted, ink);
                Icon::Draw.paint(painter, tray.center(), 0.8 * tray.width(), color);
            }
            _ => {}
        }
    }

    /// A small board's number, on its corner.
    fn number(&self, tray: Rect, number: usize, fill: Color32, light: f32) {
        let (at, radius) = (tray.min + Vec2::splat(0.7 * self.unit), (1.9 * self.unit).max(6.0));
        let ink = mix(self.palette.muted, self.palette.backdrop, light);
        self.ui.painter().circle_filled(at, radius, fill);
        self.ui.painter().text(at, Align2::CENTER_CENTER, number, theme::bold(1.35 * radius), ink);
    }

    fn tile(&self, square: G::Move, shade: &Shade) {
        let (scene, palette, rect) = (self.scene, self.palette, self.geometry.tile(square));
        let (painter, radius) = (self.ui.painter(), 1.9 * self.unit);
        if scene.is_dealt(square) {
            // Sunk into the tray and riveted down.
            let edge = Stroke::new(1.0, mix(palette.tray, palette.muted, 0.3));
            painter.rect(rect, radius, palette.tray, edge, StrokeKind::Inside);
            let rivets = rect.shrink(1.8 * self.unit);
            for at in [rivets.min, rivets.right_top(), rivets.max, rivets.left_bottom()] {
                painter.circle_filled(at, 0.4 * self.unit, mix(palette.tray, palette.muted, 0.7));
            }
            return;
        }
        let accent = match (scene.fault, scene.position.mark(square)) {
            _ if scene.refused == Some(square) => Some(palette.bad),
            _ if scene.hint == Some(square) => Some(palette.good),
            (Some((fault, color)), _) if fault == square => Some(color),
            (_, Some(side)) if scene.last_move == Some(square) => Some(palette.side(side)),
            _ => None,
        };
        let fill = accent.map_or(shade.tile, |accent| mix(shade.tile, accent, 0.2));
        let edge = accent.map_or(Stroke::NONE, |accent| Stroke::new(self.thin(), accent));
        painter.rect(rect, radius, fill, edge, StrokeKind::Inside);
    }

    /// A square's mark or, while it is empty, what is written on it.
    fn contents(&self, square: G::Move, shade: &Shade) {
        let (scene, palette, tile) = (self.scene, self.palette, self.geometry.tile(square));
        let (painter, rect) = (self.ui.painter(), tile.shrink(0.21 * tile.width()));
        let mark = scene.position.mark(square);
        let drawn = self.appeared("mark", G::move_index(square), mark.is_some(), STROKE_TIME);
        let ink = |side: Side, fade| mix(palette.side(side), shade.tile, fade);
        if let Some(side) = mark {
            let fade = if scene.is_dealt(square) { 0.3 } else { shade.fade };
            return icons::mark(painter, rect, side, ink(side, fade), drawn);
        }
        if scene.live && G::KIND == GameKind::Five {
            let (at, font) = (tile.min + vec2(1.3, 0.8) * self.unit, (1.6 * self.unit).max(9.0));
            painter.text(at, Align2::LEFT_TOP, square, theme::regular(font), palette.muted);
        }
        if let Some(line) = scene.scores.iter().find(|line| line.first_move() == square) {
            scores::paint(self.ui, tile, line.score(), scene.scores[0].score());
        } else if scene.preview == Some(square) {
            let mover = scene.position.side_to_move();
            icons::mark(painter, rect, mover, ink(mover, 0.55), 1.0);
        } else if scene.hint == Some(square) {
            Icon::Hint.paint(painter, tile.center(), 0.5 * tile.width(), palette.good);
        }
    }

    /// Dashes around the boards to which the previewed move sends the opponent.
    fn destination(&self) {
        let after = self.scene.preview.and_then(|mv| self.scene.position.play(mv).ok());
        let Some(after) = after.filter(|after| after.as_ultimate().is_some()) else { return };
        let stroke = Stroke::new(self.thin(), self.palette.side(after.side_to_move()));
        for tray in Geometry::<G>::trays().filter(|&tray| has_move_on(&after, tray)) {
            let outline =
                rounded_outline(self.geometry.tray(tray).expand(self.unit), 4.0 * self.unit);
            let dashes = Shape::dashed_line(&outline, stroke, 2.4 * self.unit, 1.6 * self.unit);
            self.ui.painter().extend(dashes);
        }
    }

    fn winning_line(&self) {
        let position = &self.scene.position;
        let line = position.winning_line();
        let drawn = self.appeared("line", 0, line.is_some(), 3.0 * STROKE_TIME);
        let Some((first, last)) = line else { return };
        let [from, to] = [first, last].map(|square| self.geometry.tile(square).center());
        let overshoot = (to - from).normalized() * 3.0 * self.unit;
        let (from, to) = (from - overshoot, to + overshoot);
        let width = self.geometry.tray(0).width().min(self.unit * 40.0) * 0.04;
        for (width, color) in [(1.9 * width, self.palette.backdrop), (width, self.palette.text)] {
            let points = vec![from, from.lerp(to, drawn)];
            icons::round_line(self.ui.painter(), points, Stroke::new(width, color));
        }
    }

    fn thin(&self) -> f32 {
        (0.45 * self.unit).clamp(1.2, 3.0)
    }
}

fn has_move_on<G: Grid>(position: &G, tray: usize) -> bool {
    position.legal_moves().any(|mv| Geometry::<G>::tray_of(mv) == tray)
}

/// Whether a board in this state takes more marks for as long as it has room.
fn stays_open<G: Grid>(position: &G, state: Option<BoardState>) -> bool {
    let original = position.as_ultimate().is_some_and(|it| it.rules() == ninefold::Rules::Original);
    position.outcome().is_none() && (original || state == Some(BoardState::Tied))
}

/// A closed path round `rect`.
fn rounded_outline(rect: Rect, radius: f32) -> Vec<Pos2> {
    let inner = rect.shrink(radius);
    let centres = [inner.max, inner.left_bottom(), inner.min, inner.right_top()];
    let corners = centres.into_iter().zip([0.0, 0.25, 0.5, 0.75]);
    let mut outline: Vec<_> = corners
        .flat_map(|(centre, from)| icons::arc(centre, Vec2::splat(radius), from, from + 0.25))
        .collect();
    outline.push(outline[0]);
    outline
}
