//! The rules, with pictures, and the keys.

use eframe::egui::{Align, Grid, Layout, RichText, Sense, Ui, Vec2};
use ninefold::{GameKind, Rules};

use crate::action::{Action, HelpPage};
use crate::model::{rules_title, title};
use crate::view::samples::{self, Sample};
use crate::view::shortcuts::KEYS;
use crate::view::theme::{self, BODY, Palette};
use crate::view::widgets::{self, Button};

type Lesson = (Sample, &'static str, &'static str);

const ULTIMATE: [Lesson; 3] = [
    (
        samples::SENT,
        "Your square sends them",
        "X starts anywhere. Each square names the board for the reply: here, top right.",
    ),
    (
        samples::BOARD_WON,
        "Three marks win a board",
        "It is yours for good. A board that fills with no line counts for nobody.",
    ),
    (
        samples::ULTIMATE_WON,
        "Three boards win the game",
        "In a row, a column or a diagonal. Sent to a full board, you may choose another.",
    ),
];

const FIVE: [Lesson; 3] = [
    (
        samples::DEALT,
        "Marks are dealt",
        "Each game starts with a few marks in place, as many for X as for O.",
    ),
    (samples::FIVE_UNDER_WAY, "Take turns", "X moves first. Mark any empty square."),
    (
        samples::FIVE_WON,
        "Four in a line win",
        "In an unbroken row, column or diagonal. A full board with no line is a draw.",
    ),
];

pub fn show(ui: &mut Ui, page: &mut HelpPage) -> Option<Action> {
    let pages = [
        (HelpPage::Ultimate, title(GameKind::Ultimate)),
        (HelpPage::Five, title(GameKind::Five)),
        (HelpPage::Keys, "Keys"),
    ];
    widgets::segments(ui, "Page", page, pages);
    ui.add_space(6.0);
    super::scrolling(ui, 210.0, |ui| match page {
        HelpPage::Ultimate => {
            lessons(ui, &ULTIMATE);
            ui.add_space(6.0);
            table(ui, Rules::ALL.iter().map(|&rules| (rules_title(rules), rules.summary())));
        }
        HelpPage::Five => lessons(ui, &FIVE),
        HelpPage::Keys => table(ui, KEYS.iter().map(|&(keys, effect)| (keys.to_owned(), effect))),
    });
    let close = |ui: &mut Ui| Button::new("Close").primary().width(120.0).clicked(ui);
    ui.with_layout(Layout::top_down(Align::Max), close).inner.then_some(Action::CloseDialog)
}

fn lessons(ui: &mut Ui, lessons: &[Lesson]) {
    ui.spacing_mut().item_spacing.x = 20.0;
    ui.columns(lessons.len(), |columns| {
        for (ui, (sample, heading, text)) in columns.iter_mut().zip(lessons) {
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                let size = Vec2::splat(ui.available_width());
                let (picture, _) = ui.allocate_exact_size(size, Sense::hover());
                sample.paint(ui, picture.shrink(2.0));
                ui.spacing_mut().item_spacing.y = 2.0;
                widgets::text(ui, *heading, theme::bold(BODY), Palette::of(ui).text);
                widgets::note(ui, *text);
            });
        }
    });
}

fn table(ui: &mut Ui, rows: impl Iterator<Item = (String, &'static str)>) {
    Grid::new("terms").num_columns(2).spacing([20.0, 6.0]).show(ui, |ui| {
        for (term, meaning) in rows {
            ui.label(RichText::new(term).font(theme::bold(13.0)));
            widgets::note(ui, meaning);
            ui.end_row();
        }
    });
}
