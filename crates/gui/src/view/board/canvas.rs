//! Paints a position, with everything that is shown on top of it.

use eframe::egui::{Align2, Color32, Id, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use ninefold::{BoardState, GameKind, Grid, Rules, Side};

use super::geometry::Geometry;
use super::{Scene, scores};
use crate::view::icons::{self, Icon};
use crate::view::theme::{self, Palette, mix};

/// Seconds that a mark takes to draw.
const STROKE_TIME: f32 = 0.2;

pub fn paint<G: Grid>(ui: &Ui, rect: Rect, scene: &Scene<G>) {
    let geometry = Geometry::new(rect);
    let unit = geometry.unit();
    let canvas = Canvas { ui, palette: Palette::of(ui), scene, geometry, unit };
    Geometry::<G>::trays().for_each(|tray| canvas.tray(tray));
    canvas.destination();
    if scene.live && G::KIND == GameKind::Ultimate {
        Geometry::<G>::trays().for_each(|tray| canvas.number(tray));
    }
    canvas.winning_line();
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
    /// `None` where the game has no small boards.
    state: Option<BoardState>,
    /// Whether it can take more marks although it may be decided.
    open: bool,
    /// How far the sign of its owner is drawn.
    won: f32,
    tray: Color32,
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

    /// How brightly a small board is lit as playable, from 0 to 1.
    fn light(&self, tray: usize) -> f32 {
        let lit = G::KIND == GameKind::Ultimate && self.scene.lit;
        self.appeared("light", tray, lit && has_move_on(&self.scene.position, tray), 0.15)
    }

    fn mover(&self) -> Color32 {
        self.palette.side(self.scene.position.side_to_move())
    }

    fn shade(&self, tray: usize) -> Shade {
        let (palette, position, light) = (self.palette, &self.scene.position, self.light(tray));
        let state = position.as_ultimate().and_then(|ultimate| ultimate.board(tray));
        let is_won = matches!(state, Some(BoardState::Won(_)));
        let won = self.appeared("won", tray, is_won, 2.0 * STROKE_TIME);
        let ([tray_wash, tile_wash], strength, fade) = match state {
            Some(BoardState::Won(side)) => (palette.wash(side), won, 0.72 * won),
            Some(BoardState::Tied) => ([palette.tray; 2], 0.6, 0.6),
            _ => (palette.wash(position.side_to_move()), 0.85 * light, 0.0),
        };
        let has_room =
            Geometry::<G>::squares_of(tray).any(|square| position.mark(square).is_none());
        let open = has_room && stays_open(position, state);
        Shade {
            state,
            tray: mix(palette.tray, tray_wash, strength),
            tile: mix(palette.tile, tile_wash, strength),
            fade: if open { 0.5 * (1.0 - light) * fade } else { fade },
            open,
            won,
        }
    }

    fn tray(&self, tray: usize) {
        let (rect, light, shade) = (self.geometry.tray(tray), self.light(tray), self.shade(tray));
        let edge = Stroke::new((0.55 * self.unit).max(1.0), self.mover().gamma_multiply(light));
        self.ui.painter().rect(rect, 3.2 * self.unit, shade.tray, edge, StrokeKind::Outside);
        Geometry::<G>::squares_of(tray).for_each(|square| self.tile(square, &shade));
        // Where a decided board can still be played on, its emblem must not hide the squares.
        if shade.open {
            self.emblem(rect, &shade, 0.45 - 0.22 * light);
        }
        Geometry::<G>::squares_of(tray).for_each(|square| self.contents(square, &shade));
        if !shade.open {
            self.emblem(rect, &shade, 1.0);
        }
    }

    /// The large sign of a board that is won or tied.
    fn emblem(&self, tray: Rect, shade: &Shade, ink: f32) {
        let painter = self.ui.painter();
        match shade.state {
            Some(BoardState::Won(side)) => {
                let color = mix(shade.tile, self.palette.side(side), ink);
                icons::mark(painter, tray.shrink(0.18 * tray.width()), side, color, shade.won);
            }
            Some(BoardState::Tied) => {
                let color = mix(shade.tile, self.palette.muted, ink);
                Icon::Draw.paint(painter, tray.center(), 0.8 * tray.width(), color);
            }
            _ => {}
        }
    }

    /// A small board's number, on its corner.
    fn number(&self, tray: usize) {
        let (palette, painter, light) = (self.palette, self.ui.painter(), self.light(tray));
        let at = self.geometry.tray(tray).min + Vec2::splat(0.7 * self.unit);
        let (radius, ink) =
            ((1.9 * self.unit).max(6.0), mix(palette.muted, palette.backdrop, light));
        painter.circle_filled(at, radius, mix(palette.line, self.mover(), light));
        painter.text(at, Align2::CENTER_CENTER, tray, theme::bold(1.35 * radius), ink);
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
        let flagged = |accent| (mix(palette.tile, accent, 0.2), accent);
        let (fill, accent) = match (scene.fault, scene.position.mark(square)) {
            _ if scene.refused == Some(square) => flagged(palette.bad),
            _ if scene.hint == Some(square) => flagged(palette.good),
            (Some((fault, color)), _) if fault == square => flagged(color),
            (_, Some(side)) if scene.last_move == Some(square) => {
                (palette.wash(side)[1], palette.side(side))
            }
            _ => (shade.tile, Color32::TRANSPARENT),
        };
        let edge = Stroke::new(self.thin(), accent);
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
        let width = (0.012 * G::SIZE as f32 * self.geometry.tile(first).width()).max(2.0);
        for (width, color) in [(1.6 * width, self.palette.backdrop), (width, self.palette.text)] {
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
    let original = position.as_ultimate().is_some_and(|it| it.rules() == Rules::Original);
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
