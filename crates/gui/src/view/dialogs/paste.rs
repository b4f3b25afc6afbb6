//! Shows what a pasted text holds before it replaces the game.

use eframe::egui::{Key, KeyboardShortcut, Modifiers, Rect, ScrollArea, Sense, TextEdit, Ui, Vec2};
use ninefold::{GameKind, Grid, Notation, Record, Rules};

use crate::action::Action;
use crate::model::{Paste, Saved, capitalized, rules_title, title};
use crate::view::board::Scene;
use crate::view::theme::{self, BODY, Palette};
use crate::view::widgets;

const PREVIEW: f32 = 132.0;

pub fn show(ui: &mut Ui, paste: &mut Paste, at_stake: bool) -> Option<Action> {
    let fixed = if at_stake { 196.0 } else { 170.0 };
    if at_stake {
        widgets::note(ui, "It takes the place of your game, which is not finished or saved.");
    }
    let mut entered = false;
    super::scrolling(ui, fixed, |ui| {
        entered = text(ui, paste);
        if !paste.is_record() {
            choices(ui, paste);
        }
        ui.add_space(4.0);
        verdict(ui, paste);
    });
    let reading = paste.read().ok().filter(|_| !paste.text.trim().is_empty());
    let load = || reading.clone().map_or(Action::CloseDialog, Action::Load);
    let ready = reading.is_some();
    super::answers(ui, "Load", ready, load).or((entered && ready).then(load))
}

/// Says whether Enter was pressed in the field. Shift+Enter begins a new line.
fn text(ui: &mut Ui, paste: &mut Paste) -> bool {
    let edit = TextEdit::multiline(&mut paste.text)
        .hint_text("A saved game, a position, a list of moves, or a link from uttt.ai")
        .return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter))
        .desired_width(f32::INFINITY)
        .desired_rows(3)
        .margin(8);
    let area = ScrollArea::vertical().id_salt("text").max_height(96.0);
    let field = area.show(ui, |ui| ui.add(edit).accessible_name("Text to read")).inner;
    if field.changed() {
        paste.guess_game();
    }
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    field.has_focus() && ui.input(|input| input.key_pressed(Key::Enter) && !input.modifiers.shift)
}

fn choices(ui: &mut Ui, paste: &mut Paste) {
    let games = [GameKind::Ultimate, GameKind::Five].map(|game| (game, title(game)));
    widgets::segments(ui, "Game", &mut paste.game, games);
    if paste.game == GameKind::Ultimate {
        let given = Rules::ALL.iter().map(|&rules| (Some(rules), rules_title(rules)));
        let rules = [(None, "Automatic rules".to_owned())].into_iter().chain(given);
        widgets::segments(ui, "Rules", &mut paste.rules, rules);
        let rows = paste.notation == Notation::CodinGame;
        if widgets::switch(ui, "Moves are CodinGame's rows and columns", rows) {
            paste.notation = if rows { Notation::default() } else { Notation::CodinGame };
        }
    }
    paste.against_ai ^= widgets::switch(ui, "Play on against the computer", paste.against_ai);
}

/// A picture of what the text holds, or why it cannot be read.
fn verdict(ui: &mut Ui, paste: &Paste) {
    ui.horizontal_top(|ui| {
        ui.set_min_height(PREVIEW);
        let reading = match paste.read() {
            _ if paste.text.trim().is_empty() => return,
            Ok(reading) => reading,
            Err(error) => {
                let problem = capitalized(&format!("{error}."));
                return widgets::text(ui, problem, theme::regular(BODY), Palette::of(ui).bad);
            }
        };
        let (picture, _) = ui.allocate_exact_size(Vec2::splat(PREVIEW), Sense::hover());
        ui.add_space(8.0);
        ui.vertical(|ui| {
            match &reading.game {
                Saved::Five(record) => describe(ui, picture, record),
                Saved::Ultimate(record) => describe(ui, picture, record),
            }
            reading.remark().into_iter().for_each(|remark| widgets::note(ui, remark));
        });
    });
}

fn describe<G: Grid>(ui: &mut Ui, picture: Rect, record: &Record<G>) {
    let (history, position) = (record.history(), record.history().position());
    Scene::after(history.positions(), history.moves().last().copied())
        .paint(ui, picture.shrink(2.0));
    let rules = position.as_ultimate().map(|it| format!(", {} rules", rules_title(it.rules())));
    let heading = title(G::KIND).to_owned() + &rules.unwrap_or_default();
    widgets::text(ui, heading, theme::bold(BODY), Palette::of(ui).text);
    let moves = match history.moves().len() {
        0 => "A position".to_owned(),
        1 => "1 move".to_owned(),
        count => format!("{count} moves"),
    };
    let state = match record.ending() {
        Some(_) => "the game is over".to_owned(),
        None => format!("{} is to move", position.side_to_move()),
    };
    widgets::note(ui, format!("{moves}, and {state}."));
}
