//! The opening explorer's table.

use eframe::egui::{Align2, Color32, Rect, Sense, Ui, pos2, vec2};
use ninefold_app::Action;
use ninefold_app::view::{OpeningRow, OpeningRows};

use super::entries;
use crate::view::theme::{self, SMALL, mix, palette};

const ROW: f32 = 26.0;
/// Where the games end, from the left, and where the score does, from the right.
const GAMES: f32 = 88.0;
const SCORE: f32 = 26.0;
/// The room that the score leaves to the right of the bar.
const FIGURES: f32 = 62.0;

pub fn show(ui: &mut Ui, OpeningRows { columns, rows }: &OpeningRows) -> Option<Action> {
    let table = ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
        let places = [
            (rect.left() + 4.0, Align2::LEFT_CENTER),
            (rect.left() + GAMES, Align2::RIGHT_CENTER),
            (track(rect).center().x, Align2::CENTER_CENTER),
            (rect.right() - 4.0, Align2::RIGHT_CENTER),
        ];
        for ((x, anchor), heading) in places.into_iter().zip(columns) {
            let (at, font) = (pos2(x, rect.center().y), theme::regular(11.0));
            ui.painter().text(at, anchor, heading, font, palette(ui).muted);
        }
        rows.iter().fold(None, |clicked, it| row(ui, it).or(clicked))
    });
    table.inner
}

fn row(ui: &mut Ui, row: &OpeningRow) -> Option<Action> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    let clicked = entries::chip(ui, &response, &row.chip, Color32::TRANSPARENT, 9.0);
    let (palette, track) = (palette(ui), track(rect));
    let write = |x, anchor, text: &str, font, ink| {
        ui.painter().text(pos2(x, rect.center().y), anchor, text, font, ink);
    };
    let (right, small) = (Align2::RIGHT_CENTER, || theme::regular(SMALL));
    write(rect.left() + GAMES, right, &row.games, small(), palette.muted);
    write(rect.right() - SCORE, right, &row.score, theme::bold(13.0), palette.text);
    write(rect.right() - SCORE + 2.0, Align2::LEFT_CENTER, &row.margin, small(), palette.muted);

    let (mut left, fade) = (track.left(), if row.doubt.is_some() { 0.75 } else { 0.0 });
    for ((share, words), color) in row.bar.parts.iter().zip([palette.x, palette.muted, palette.o]) {
        let part = track.with_min_x(left).with_max_x(left + *share as f32 * track.width());
        left = part.right();
        ui.painter().with_clip_rect(part).rect_filled(track, 7.0, mix(color, palette.panel, fade));
        if row.doubt.is_none() {
            write(
                part.center().x,
                Align2::CENTER_CENTER,
                words,
                theme::bold(11.0),
                palette.backdrop,
            );
        }
    }
    if let Some(doubt) = &row.doubt {
        write(track.center().x, Align2::CENTER_CENTER, doubt, theme::regular(11.0), palette.text);
    }
    clicked
}

/// Where the bar of a row lies.
fn track(row: Rect) -> Rect {
    let band = Rect::from_center_size(row.center(), vec2(row.width(), 16.0));
    band.with_min_x(row.left() + GAMES + 6.0).with_max_x(row.right() - FIGURES)
}
