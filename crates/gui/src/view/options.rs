//! The options of a new match.

use eframe::egui::{CentralPanel, Rect, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, Vec2, vec2};
use ninefold_app::Action;
use ninefold_app::view::{Board, Choice, Options};

use super::item::{self, choices};
use super::theme::{BODY, CARD_RADIUS, palette};
use super::{board, widgets};

const WIDEST: f32 = 950.0;
/// Narrower than this, the cards stand one above the other.
const TWO_COLUMNS: f32 = 780.0;
/// About the height of it all in two columns.
const FULL_HEIGHT: f32 = 600.0;
const FOOTER: f32 = 72.0;
const GAP: f32 = 14.0;
/// The height of the inside of the two cards of options.
const OPTIONS: f32 = 248.0;

pub fn show(ui: &mut Ui, options: &Options, actions: &mut Vec<Action>) {
    CentralPanel::default().frame(widgets::backdrop(ui)).show(ui, |ui| {
        let space = ui.max_rect();
        let margin = ((space.width() - WIDEST) / 2.0).max(20.0);
        let mut column = space.shrink2(vec2(margin, 0.0));
        column.min.y += ((space.height() - FULL_HEIGHT) * 0.35).max(0.0);
        ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
            // The footer stays in sight, so that a game is always one click away.
            ScrollArea::vertical().max_height(column.height() - FOOTER).show(ui, |ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(GAP);
                pair(ui, |ui, index| actions.extend(game_card(ui, &options.games[index])));
                pair(ui, |ui, index| {
                    widgets::card(ui).show(ui, |ui| {
                        ui.set_min_size(vec2(ui.available_width(), OPTIONS));
                        item::column(ui, &options.cards[index], actions);
                    });
                });
            });
            ui.add_space(10.0);
            let play = |ui: &mut Ui| widgets::button(ui, &options.play, vec2(220.0, 46.0));
            actions.extend(ui.vertical_centered(play).inner);
        });
    });
}

/// Two things side by side or, with no room for that, one above the other.
fn pair(ui: &mut Ui, mut add: impl FnMut(&mut Ui, usize)) {
    if ui.available_width() >= TWO_COLUMNS {
        ui.columns(2, |columns| columns.iter_mut().zip(0..).for_each(|(ui, index)| add(ui, index)));
    } else {
        (0..2).for_each(|index| add(ui, index));
    }
}

fn game_card(ui: &mut Ui, (choice, sample): &(Choice, Board)) -> Option<Action> {
    let palette = palette(ui);
    let height = if ui.content_rect().height() < FULL_HEIGHT { 108.0 } else { 156.0 };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    widgets::surface(ui, &response, palette.panel, CARD_RADIUS);
    let edge = if choice.chosen { (2.0, palette.x) } else { (1.0, palette.line) };
    ui.painter().rect_stroke(rect.shrink(1.0), CARD_RADIUS, edge, StrokeKind::Inside);

    let picture = Rect::from_min_size(rect.min, Vec2::splat(height)).shrink(14.0);
    board::picture(ui, picture, sample);
    let words = rect.shrink2(vec2(16.0, 4.0)).with_min_x(picture.right() + 18.0);
    widgets::titled(ui, words, &choice.label.text, &choice.label.detail, (18.0, BODY));
    choices::radio(ui, rect.right_top() + vec2(-22.0, 22.0), choice.chosen);
    choices::offer(&response, choice, &choice.label.text)
}
