//! The things that panels, dialogs and lists are made of.

pub mod choices;
pub mod entries;
mod field;
mod graph;
mod openings;

use eframe::egui::{Align, Frame, Label, Layout, ProgressBar, RichText, Sense, Ui, Vec2, vec2};
use ninefold_app::Action;
use ninefold_app::view::{Button, Item, Picture, Tone};

use super::board;
use super::theme::{self, BODY, LEAD, mix, palette};
use super::widgets::{self, HEIGHT};

/// The side of a picture that stands alone.
const PREVIEW: f32 = 132.0;

pub fn column(ui: &mut Ui, items: &[Item], actions: &mut Vec<Action>) {
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(8.0);
        items.iter().for_each(|item| show(ui, item, actions));
    });
}

fn show(ui: &mut Ui, item: &Item, actions: &mut Vec<Action>) {
    match item {
        Item::Heading(text, close) => actions.extend(heading(ui, text, close)),
        Item::Caption(text) => widgets::caption(ui, text),
        Item::Text(text, Tone::Muted) => widgets::note(ui, text),
        Item::Text(text, tone) => {
            widgets::text(ui, text, theme::regular(BODY), palette(ui).tone(*tone))
        }
        Item::Card(heading, text, tone) => card(ui, heading, text, *tone),
        Item::Buttons(buttons) => actions.extend(widgets::buttons(ui, buttons)),
        Item::Segments(what, choices) => actions.extend(choices::segments(ui, what, choices)),
        Item::Options(what, choices) => actions.extend(choices::options(ui, what, choices)),
        Item::Switch(choice) => actions.extend(choices::switch(ui, choice)),
        Item::Field(field) => field::show(ui, field, actions),
        Item::Seats(seats) => seats.iter().for_each(|seat| entries::seat(ui, seat)),
        Item::Progress(label, share) => progress(ui, label, *share),
        Item::Graph(graph) => actions.extend(graph::show(ui, graph)),
        Item::Line(label, moves) => actions.extend(entries::line(ui, label, moves)),
        Item::Openings(table) => actions.extend(openings::show(ui, table)),
        Item::Pictures(all) => pictures(ui, all),
        Item::Terms(terms) => table(ui, terms),
        Item::Row(row) => actions.extend(entries::row(ui, row)),
        // The window has no server.
        Item::QrCode(_) | Item::Standings(_) => {}
    }
}

fn heading(ui: &mut Ui, text: &str, close: &Button) -> Option<Action> {
    let row = ui.horizontal(|ui| {
        let room = vec2(ui.available_width() - HEIGHT - ui.spacing().item_spacing.x, HEIGHT);
        ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(room);
            ui.add_space(4.0);
            ui.add(Label::new(RichText::new(text).font(theme::bold(LEAD))).wrap());
        });
        widgets::button(ui, close, Vec2::splat(HEIGHT))
    });
    row.inner
}

fn card(ui: &mut Ui, heading: &str, text: &str, tone: Tone) {
    let (palette, color) = (palette(ui), palette(ui).tone(tone));
    let frame =
        Frame::new().fill(mix(palette.panel, color, 0.1)).corner_radius(10).inner_margin(10);
    frame.show(ui, |ui| {
        ui.set_min_size(vec2(ui.available_width(), 58.0));
        ui.spacing_mut().item_spacing.y = 2.0;
        let heading = RichText::new(heading).font(theme::bold(BODY)).color(color);
        for line in [heading, RichText::new(text).font(theme::regular(13.0))] {
            widgets::announce(ui, Label::new(line).wrap());
        }
    });
}

fn progress(ui: &mut Ui, label: &str, share: f32) {
    widgets::note(ui, label);
    ui.add(ProgressBar::new(share).desired_height(8.0).fill(palette(ui).good))
        .accessible_name(label);
}

fn pictures(ui: &mut Ui, pictures: &[Picture]) {
    let show = |ui: &mut Ui, picture: &Picture, side: f32| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        board::picture(ui, rect.shrink(2.0), &picture.board);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            widgets::text(ui, &picture.heading, theme::bold(BODY), palette(ui).text);
            widgets::note(ui, &picture.text);
        });
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 20.0;
        if let [alone] = pictures {
            ui.horizontal_top(|ui| show(ui, alone, PREVIEW));
        } else {
            ui.columns(pictures.len(), |columns| {
                for (ui, picture) in columns.iter_mut().zip(pictures) {
                    ui.with_layout(Layout::top_down(Align::Min), |ui| {
                        show(ui, picture, ui.available_width())
                    });
                }
            });
        }
    });
}

fn table(ui: &mut Ui, terms: &[(String, String)]) {
    let (width, font) = (ui.available_width(), theme::bold(13.0));
    let measure = |(term, _): &(String, String)| {
        ui.painter().layout(term.clone(), font.clone(), palette(ui).text, 0.45 * width).size().x
    };
    let first = terms.iter().map(measure).fold(0.0, f32::max) + 1.0;
    for (term, meaning) in terms {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = 20.0;
            ui.vertical(|ui| {
                ui.set_width(first);
                widgets::text(ui, term, font.clone(), palette(ui).text);
            });
            ui.vertical(|ui| widgets::note(ui, meaning));
        });
    }
}
