//! The start screen.

use eframe::egui::{
    Align, Align2, CentralPanel, Color32, Frame, Key, Layout, Pos2, Rect, RichText, ScrollArea,
    Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2,
};
use ninefold::{GameKind, Level, Role, Rules, Side};

use super::icons::{self, Icon};
use super::logo;
use super::samples::{self, Sample};
use super::theme::{self, BODY, CARD_RADIUS, DISPLAY, LEAD, Palette, RADIUS, mix};
use super::widgets::{self, Button};
use crate::action::Action;
use crate::model::{Setup, capitalized, rules_title, title};

const WIDEST: f32 = 950.0;
/// Narrower than this, the cards stand one above the other.
const TWO_COLUMNS: f32 = 780.0;
/// About the height of it all in two columns.
const FULL_HEIGHT: f32 = 640.0;
const FOOTER: f32 = 78.0;
const GAP: f32 = 14.0;
/// The height of the inside of the two cards of options.
const OPTIONS: f32 = 212.0;

const GAMES: [(GameKind, &str, Sample); 2] = [
    (
        GameKind::Ultimate,
        "Nine boards in one. The square you take decides where your opponent must play.",
        samples::ULTIMATE_UNDER_WAY,
    ),
    (
        GameKind::Five,
        "A quick duel on five by five, from a fresh deal of marks every game.",
        samples::FIVE_UNDER_WAY,
    ),
];

/// `resumable` is whether there is a game to go back to.
pub fn show(ui: &mut Ui, setup: &mut Setup, resumable: bool, actions: &mut Vec<Action>) {
    let idle = ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
    if idle && ui.input(|input| input.key_pressed(Key::Enter)) {
        actions.push(Action::StartMatch);
    }
    let frame = Frame::new().fill(Palette::of(ui).backdrop);
    CentralPanel::default().frame(frame).show(ui, |ui| {
        let space = ui.max_rect();
        let margin = ((space.width() - WIDEST) / 2.0).max(20.0);
        let mut column = space.shrink2(vec2(margin, 0.0));
        column.min.y += ((space.height() - FULL_HEIGHT) * 0.35).max(0.0);
        ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
            // The footer stays in sight, so that a game is always one click away.
            let form = ScrollArea::vertical().max_height(column.height() - FOOTER);
            form.show(ui, |ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(GAP);
                masthead(ui);
                pair(ui, |ui, index| game_card(ui, &GAMES[index], &mut setup.game));
                pair(ui, |ui, index| options(ui, setup, index, actions));
            });
            ui.add_space(10.0);
            footer(ui, resumable, actions);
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

fn masthead(ui: &mut Ui) {
    let size = vec2(ui.available_width(), 78.0);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        logo::show(ui, 58.0);
        ui.add_space(4.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(RichText::new("Ninefold").font(theme::bold(DISPLAY)));
            let motto = "Tic-tac-toe, with something to think about.";
            widgets::text(ui, motto, theme::regular(LEAD), Palette::of(ui).muted);
        });
    });
}

fn game_card(ui: &mut Ui, (game, blurb, sample): &(GameKind, &str, Sample), chosen: &mut GameKind) {
    let palette = Palette::of(ui);
    let height = if ui.content_rect().height() < FULL_HEIGHT { 108.0 } else { 156.0 };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    if response.clicked() {
        *chosen = *game;
        ui.request_repaint();
    }
    widgets::describe_choice(&response, chosen == game, title(*game));
    widgets::surface(ui, &response, palette.panel, CARD_RADIUS);
    let edge = if chosen == game { (2.0, palette.x) } else { (1.0, palette.line) };
    ui.painter().rect_stroke(rect.shrink(1.0), CARD_RADIUS, edge, StrokeKind::Inside);

    let picture = Rect::from_min_size(rect.min, Vec2::splat(height)).shrink(14.0);
    sample.paint(ui, picture);
    let (painter, left) = (ui.painter(), picture.right() + 18.0);
    let width = rect.right() - left - 16.0;
    let blurb = painter.layout((*blurb).to_owned(), theme::regular(BODY), palette.muted, width);
    let top = rect.center().y - (blurb.size().y + 28.0) / 2.0;
    painter.text(
        (left, top).into(),
        Align2::LEFT_TOP,
        title(*game),
        theme::bold(18.0),
        palette.text,
    );
    painter.galley((left, top + 28.0).into(), blurb, palette.muted);
    radio(ui, rect.right_top() + vec2(-22.0, 22.0), chosen == game);
}

fn radio(ui: &Ui, centre: Pos2, on: bool) {
    let palette = Palette::of(ui);
    let ring = if on { palette.x } else { mix(palette.line, palette.muted, 0.5) };
    ui.painter().circle_stroke(centre, 7.0, Stroke::new(1.5, ring));
    if on {
        ui.painter().circle_filled(centre, 4.0, palette.x);
    }
}

fn options(ui: &mut Ui, setup: &mut Setup, index: usize, actions: &mut Vec<Action>) {
    widgets::card(ui).show(ui, |ui| {
        ui.set_min_size(vec2(ui.available_width(), OPTIONS));
        ui.spacing_mut().item_spacing = Vec2::splat(8.0);
        ui.with_layout(Layout::top_down(Align::Min), |ui| match (index, setup.game) {
            (0, GameKind::Five) => deal(ui, setup),
            (0, _) => rules(ui, &mut setup.rules),
            _ => players(ui, setup, actions),
        });
    });
}

fn rules(ui: &mut Ui, chosen: &mut Rules) {
    let palette = Palette::of(ui);
    widgets::caption(ui, "Rules");
    ui.spacing_mut().item_spacing.y = 2.0;
    for &rules in Rules::ALL {
        let (width, font) = (ui.available_width(), theme::regular(theme::SMALL));
        let summary =
            ui.painter().layout(rules.summary().into(), font, palette.muted, width - 46.0);
        let (rect, response) = ui.allocate_exact_size(vec2(width, 62.0), Sense::click());
        if response.clicked() {
            *chosen = rules;
            ui.request_repaint();
        }
        let (on, name) = (*chosen == rules, rules_title(rules));
        widgets::describe_choice(&response, on, &format!("{name} rules: {}", rules.summary()));
        let fill = if on { palette.raised } else { Color32::TRANSPARENT };
        widgets::surface(ui, &response, fill, RADIUS);
        let corner = rect.left_center() + vec2(38.0, -(summary.size().y + 20.0) / 2.0);
        radio(ui, corner + vec2(-19.0, 10.0), on);
        ui.painter().text(corner, Align2::LEFT_TOP, name, theme::bold(BODY), palette.text);
        ui.painter().galley(corner + vec2(0.0, 20.0), summary, palette.muted);
    }
}

fn deal(ui: &mut Ui, setup: &mut Setup) {
    widgets::caption(ui, "Marks dealt");
    let counts = [2, 4, 6, 8].map(|marks| (Some(marks), marks.to_string()));
    let choices = [(None, "Random".to_owned())].into_iter().chain(counts);
    widgets::segments(ui, "Marks dealt", &mut setup.marks, choices);
    widgets::note(ui, "They are on the board before the first move: half X, half O.");
    ui.add_space(14.0);
    widgets::caption(ui, "Deal");
    widgets::segments(ui, "Deal", &mut setup.fair, [(true, "Fair"), (false, "Any")]);
    let note = if setup.fair {
        "With perfect play the deal is a draw, so the better player wins."
    } else {
        "The marks fall anywhere, and most such deals favour one side."
    };
    widgets::note(ui, note);
}

fn players(ui: &mut Ui, setup: &mut Setup, actions: &mut Vec<Action>) {
    let palette = Palette::of(ui);
    widgets::caption(ui, "Players");
    for side in Side::BOTH {
        let (hint, problem) = (setup.default_name(side), setup.name(side).err());
        let player = &mut setup.players[side as usize];
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(30.0, widgets::HEIGHT), Sense::hover());
            icons::small_mark(ui.painter(), rect.center(), 22.0, side, palette.side(side));
            let field = widgets::field(ui, &format!("Name of {side}"), &mut player.name, &hint);
            if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
                actions.push(Action::StartMatch);
            }
        });
        if let Some(problem) = problem {
            let problem = capitalized(&format!("{problem}."));
            widgets::text(ui, problem, theme::regular(13.0), palette.bad);
        }
        let roles = [Role::Human].into_iter().chain(Level::ALL.iter().copied().map(Role::Ai));
        let choices = roles.map(|role| (role, capitalized(role.name())));
        widgets::segments(ui, &format!("{side} is played by"), &mut player.role, choices);
        ui.add_space(if side == Side::X { 22.0 } else { 0.0 });
    }
}

fn footer(ui: &mut Ui, resumable: bool, actions: &mut Vec<Action>) {
    let size = vec2(widgets::share(ui, 2).min(220.0), 46.0);
    ui.horizontal(|ui| {
        let width = if resumable { 2.0 * size.x + 8.0 } else { size.x };
        ui.add_space((ui.available_width() - width) / 2.0);
        if resumable && Button::new("Back to the game").icon(Icon::Previous).size(size).clicked(ui)
        {
            actions.push(Action::ShowGame);
        }
        if Button::new("Play").icon(Icon::Play).primary().size(size).clicked(ui) {
            actions.push(Action::StartMatch);
        }
    });
}
