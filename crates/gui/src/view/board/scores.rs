//! A move's score, written on its square.

use eframe::egui::{Align2, Rect, Ui, vec2};
use ninefold::Score;

use crate::view::theme::{self, Palette, mix};

/// A move whose winning chance is this much below the best one's is written faintly.
const CLEARLY_WORSE: f64 = 0.1;

pub fn paint(ui: &Ui, tile: Rect, score: Score, best: Score) {
    let (palette, painter) = (Palette::of(ui), ui.painter());
    let size = (0.3 * tile.width()).clamp(9.0, 22.0);
    let (font, ink) = if score == best && score.plies_to_loss().is_none() {
        (theme::bold(size), palette.good)
    } else if score.plies_to_loss().is_some() {
        (theme::regular(size), mix(palette.muted, palette.bad, 0.55))
    } else if best.chance() - score.chance() >= CLEARLY_WORSE {
        (theme::regular(size), palette.muted)
    } else {
        (theme::regular(size), palette.text)
    };
    // "win in 7" takes two lines.
    let text = score.to_string();
    let write = |line: &str, font, drop: f32| {
        painter.text(
            tile.center() + vec2(0.0, drop * size),
            Align2::CENTER_CENTER,
            line,
            font,
            ink,
        );
    };
    match text.split_once(' ') {
        Some((result, length)) => {
            write(result, font, -0.42);
            write(length, theme::regular(0.7 * size), 0.58);
        }
        None => write(&text, font, 0.0),
    }
}
