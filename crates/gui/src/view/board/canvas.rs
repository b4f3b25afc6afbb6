//! Paints a board, with everything that is shown on top of it.

use eframe::egui::{Align2, Color32, Id, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use ninefold::{BoardState, Side};
use ninefold_app::look::Icon;
use ninefold_app::view::{Area, Board, SmallBoard, Square, SquareScore, Tone};

use crate::view::icons;
use crate::view::theme::{self, Palette, mix, palette};

/// Seconds that a mark takes to draw.
const STROKE_TIME: f32 = 0.2;

pub struct Canvas<'a> {
    ui: &'a Ui,
    palette: &'a Palette,
    board: &'a Board,
    /// Whether it is the board that is played on, which has numbers and moves smoothly.
    live: bool,
    corner: Pos2,
    /// The length that strokes, gaps and corners are multiples of.
    pub unit: f32,
}

/// How a small board, and all that lies in it, is shaded.
struct Shade {
    /// How far the sign of its owner is drawn.
    won: f32,
    ground: Color32,
    tile: Color32,
    /// How far its small marks fade into their tiles.
    fade: f32,
}

impl<'a> Canvas<'a> {
    pub fn new(ui: &'a Ui, rect: Rect, board: &'a Board, live: bool) -> Canvas<'a> {
        let unit = rect.width() / board.units();
        Canvas { ui, palette: palette(ui), board, live, corner: rect.min, unit }
    }

    pub fn paint(&self) {
        let boards = || self.board.small_boards.iter().enumerate();
        boards().for_each(|(index, small)| self.small_board(index, small));
        boards().for_each(|(index, small)| self.trimmings(index, small));
        self.strokes();
    }

    pub fn rect(&self, area: Area) -> Rect {
        let (centre, side) = self.board.locate(area);
        Rect::from_center_size(self.point(centre), Vec2::splat(side * self.unit))
    }

    fn point(&self, (x, y): (f32, f32)) -> Pos2 {
        self.corner + vec2(x, y) * self.unit
    }

    /// How far something has appeared, from 0 to 1.
    fn appeared(&self, what: &str, index: usize, shown: bool, seconds: f32) -> f32 {
        if !self.live {
            return f32::from(shown);
        }
        let (id, seconds) =
            (Id::unique((self.board.size(), what, index)), theme::duration(self.ui, seconds));
        self.ui.animate_bool_with_time(id, shown, seconds)
    }

    /// How brightly a small board is lit as playable, from 0 to 1.
    fn light(&self, index: usize, small: &SmallBoard) -> f32 {
        self.appeared("light", index, small.lit, 0.15)
    }

    fn shade(&self, index: usize, small: &SmallBoard) -> Shade {
        let (palette, light) = (self.palette, self.light(index, small));
        let is_won = matches!(small.state, Some(BoardState::Won(_)));
        let won = self.appeared("won", index, is_won, 3.0 * STROKE_TIME);
        let ([board_wash, tile_wash], strength, fade) = match small.state {
            Some(BoardState::Won(side)) => (palette.wash(side), won, 0.72 * won),
            Some(BoardState::Tied) => ([palette.board; 2], 0.6, 0.6),
            _ => (palette.wash(self.board.mover), 0.85 * light, 0.0),
        };
        Shade {
            won,
            ground: mix(palette.board, board_wash, strength),
            tile: mix(palette.tile, tile_wash, strength),
            fade: if small.still_open { 0.0 } else { fade },
        }
    }

    fn small_board(&self, index: usize, small: &SmallBoard) {
        let (rect, light, shade) =
            (self.rect(Area::Board(index)), self.light(index, small), self.shade(index, small));
        let mover = self.palette.side(self.board.mover);
        let edge = Stroke::new((0.55 * self.unit).max(1.0), mover.gamma_multiply(light));
        self.ui.painter().rect(rect, 3.2 * self.unit, shade.ground, edge, StrokeKind::Outside);
        small.squares.iter().for_each(|square| self.tile(square, &shade));
        let sign = rect.shrink(0.18 * rect.width());
        // While a decided board can be played on, its sign is only a watermark, and gives way to
        // scores and to the move. The badge on its corner then tells whose it is.
        let is_busy = small.lit || small.squares.iter().any(|square| square.score.is_some());
        if small.still_open && !is_busy {
            self.sign(sign, small, shade.won, |color| mix(shade.tile, color, 0.24));
        }
        small.squares.iter().for_each(|square| self.contents(square, &shade));
        if !small.still_open {
            self.sign(landing(sign, shade.won), small, shade.won, |color| color);
        }
        if let Some(BoardState::Won(side)) = small.state {
            let flash = self.palette.side(side).gamma_multiply(0.55 * (1.0 - shade.won));
            self.ui.painter().rect_filled(rect, 3.2 * self.unit, flash);
        }
    }

    /// The sign of a board that is won or tied, drawn as far as `done`.
    fn sign(&self, rect: Rect, small: &SmallBoard, done: f32, ink: impl Fn(Color32) -> Color32) {
        let (painter, palette) = (self.ui.painter(), self.palette);
        match small.state {
            Some(BoardState::Won(side)) => {
                icons::mark(painter, rect, side, ink(palette.side(side)), done)
            }
            Some(BoardState::Tied) => {
                let size = 1.25 * rect.width();
                icons::paint(painter, Icon::DRAW, rect.center(), size, ink(palette.muted));
            }
            _ => {}
        }
    }

    /// What lies around a small board and on its corners.
    fn trimmings(&self, index: usize, small: &SmallBoard) {
        let (palette, painter, rect) =
            (self.palette, self.ui.painter(), self.rect(Area::Board(index)));
        let outline = || rounded_outline(rect.expand(self.unit), 4.0 * self.unit);
        if small.destination {
            let stroke = Stroke::new(self.thin(), palette.side(self.board.mover.other()));
            let (dash, gap) = (2.4 * self.unit, 1.6 * self.unit);
            painter.extend(Shape::dashed_line(&outline(), stroke, dash, gap));
        } else if let Some(tone) = self.board.layers.highlight(Area::Board(index)) {
            painter.line(outline(), Stroke::new(1.4 * self.thin(), palette.tone(tone)));
        }
        if let (true, Some(BoardState::Won(side))) = (small.still_open, small.state) {
            let (at, radius) = (rect.right_top() + vec2(-1.4, 1.4) * self.unit, 3.0 * self.unit);
            painter.circle_filled(at, radius, palette.side(side));
            let inside = Rect::from_center_size(at, Vec2::splat(1.1 * radius));
            icons::mark(painter, inside, side, palette.backdrop, 1.0);
        }
        if self.live && small.state.is_some() {
            let (at, light) = (rect.min + Vec2::splat(0.7 * self.unit), self.light(index, small));
            let (radius, ink) =
                ((1.9 * self.unit).max(6.0), mix(palette.muted, palette.backdrop, light));
            let fill = mix(palette.line, palette.side(self.board.mover), light);
            painter.circle_filled(at, radius, fill);
            painter.text(at, Align2::CENTER_CENTER, index, theme::bold(1.35 * radius), ink);
        }
    }

    fn tile(&self, square: &Square, shade: &Shade) {
        let (palette, rect) = (self.palette, self.rect(Area::Square(square.cell)));
        let (painter, radius) = (self.ui.painter(), 1.9 * self.unit);
        if square.dealt {
            // Sunk into the board and riveted down.
            let edge = Stroke::new(1.0, mix(palette.board, palette.muted, 0.3));
            painter.rect(rect, radius, palette.board, edge, StrokeKind::Inside);
            let rivets = rect.shrink(1.8 * self.unit);
            for at in [rivets.min, rivets.right_top(), rivets.max, rivets.left_bottom()] {
                painter.circle_filled(at, 0.4 * self.unit, mix(palette.board, palette.muted, 0.7));
            }
        }
        let highlight = self.board.layers.highlight(Area::Square(square.cell));
        let (fill, accent) = match (highlight.map(|tone| palette.tone(tone)), square.mark) {
            (Some(accent), _) => (mix(palette.tile, accent, 0.2), accent),
            _ if square.dealt => return,
            (_, Some(side)) if square.last => (palette.wash(side)[1], palette.side(side)),
            _ if let Some((tone, heat)) = square.heat => {
                (mix(palette.tile, palette.tone(tone), heat), Color32::TRANSPARENT)
            }
            _ => (shade.tile, Color32::TRANSPARENT),
        };
        let shadow = rect.translate(vec2(0.0, 0.4 * self.unit));
        painter.rect_filled(shadow, radius, Color32::from_black_alpha(36));
        painter.rect(rect, radius, fill, Stroke::new(self.thin(), accent), StrokeKind::Inside);
    }

    /// A square's mark or, while it is empty, what is written on it.
    fn contents(&self, square: &Square, shade: &Shade) {
        let (palette, tile) = (self.palette, self.rect(Area::Square(square.cell)));
        let (painter, rect) = (self.ui.painter(), tile.shrink(0.21 * tile.width()));
        let index = square.cell.row * self.board.size() + square.cell.column;
        let drawn = self.appeared("mark", index, square.mark.is_some(), STROKE_TIME);
        let ink = |side: Side, fade| mix(palette.side(side), shade.tile, fade);
        if let Some(side) = square.mark {
            let fade = if square.dealt { 0.3 } else { shade.fade };
            return icons::mark(painter, landing(rect, drawn), side, ink(side, fade), drawn);
        }
        if self.live && self.board.boards_across == 1 {
            let (at, font) = (tile.min + vec2(1.3, 0.8) * self.unit, (1.6 * self.unit).max(9.0));
            painter.text(at, Align2::LEFT_TOP, &square.name, theme::regular(font), palette.muted);
        }
        if let Some(score) = &square.score {
            self.score(tile, score);
        } else if let Some(ghost) = self.board.layers.ghost(square.cell) {
            icons::mark(painter, rect, ghost.side, ink(ghost.side, 0.55), 1.0);
            if let Some(number) = ghost.number {
                let (at, font) = (tile.max - vec2(self.unit, 0.0), theme::bold(4.0 * self.unit));
                painter.text(at, Align2::RIGHT_BOTTOM, number, font, palette.text);
            }
        } else if square.suggested {
            icons::paint(painter, Icon::HINT, tile.center(), 0.5 * tile.width(), palette.good);
        }
    }

    fn score(&self, tile: Rect, score: &SquareScore) {
        let size = (0.3 * tile.width()).clamp(9.0, 22.0);
        let font = if score.tone == Tone::Good { theme::bold(size) } else { theme::regular(size) };
        let write = |line: &str, font, drop: f32| {
            let (at, ink) = (tile.center() + vec2(0.0, drop * size), self.palette.tone(score.tone));
            self.ui.painter().text(at, Align2::CENTER_CENTER, line, font, ink);
        };
        write(&score.head, font, if score.tail.is_some() { -0.42 } else { 0.0 });
        score.tail.iter().for_each(|tail| write(tail, theme::regular(0.7 * size), 0.58));
    }

    /// Each has a dark edge, so that it shows on any ground.
    fn strokes(&self) {
        let strokes: Vec<_> = self.board.strokes().collect();
        let drawn = self.appeared("strokes", 0, !strokes.is_empty(), 3.0 * STROKE_TIME);
        let width = (0.0105 * self.board.units() * self.unit).max(2.0);
        for (points, tone) in strokes {
            let inks = [(1.6 * width, self.palette.backdrop), (width, self.palette.tone(tone))];
            for ink in inks {
                for pair in points.windows(2) {
                    let (from, to) = (self.point(pair[0]), self.point(pair[1]));
                    icons::round_line(
                        self.ui.painter(),
                        vec![from, from.lerp(to, drawn)],
                        ink.into(),
                    );
                }
            }
        }
    }

    fn thin(&self) -> f32 {
        (0.45 * self.unit).clamp(1.2, 3.0)
    }
}

/// `rect` as it swells and settles, while `progress` goes from 0 to 1.
fn landing(rect: Rect, progress: f32) -> Rect {
    rect.scale_from_center(1.0 + 0.8 * progress * (1.0 - progress))
}

/// A closed path round `rect`.
fn rounded_outline(rect: Rect, radius: f32) -> Vec<Pos2> {
    let inner = rect.shrink(radius);
    let centres = [inner.max, inner.left_bottom(), inner.min, inner.right_top()];
    let corners = centres.into_iter().zip([0.0, 0.25, 0.5, 0.75]);
    let mut outline: Vec<_> =
        corners.flat_map(|(centre, from)| icons::arc(centre, radius, from, from + 0.25)).collect();
    outline.push(outline[0]);
    outline
}
