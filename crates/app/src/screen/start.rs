//! The start screen.

use ninefold::{GameKind, Side, TimeControl};
use ninefold_lessons::Lesson;

use super::{GAMES, rule_sets, samples};
use crate::look::Icon;
use crate::settings::{Dealing, Setup};
use crate::view::{Button, Choice, Field, Item, Row, Start, Tone};
use crate::{Action, FieldId, Page, Setting, defaults, msg, words};

/// `resumable` is whether there is a game to go back to.
pub(crate) fn view(setup: &Setup, resumable: bool, is_newcomer: bool) -> Start {
    let game = |game| {
        let sample = if game == GameKind::Five {
            samples::FIVE_UNDER_WAY
        } else {
            samples::ULTIMATE_UNDER_WAY
        };
        let choice = Choice::new(words::title(game), game == setup.game, Setting::Game(game));
        (choice.detail(words::blurb(game)), sample.board())
    };
    let back = Button::new("Back to the game", Action::ShowGame).icon(Icon::Previous);
    let play = Button::new("Play", Action::StartMatch).icon(Icon::Play).primary();
    let first = if setup.game == GameKind::Five { deal(setup.dealing) } else { rules(setup) };
    Start {
        motto: "Tic-tac-toe, with something to think about.",
        links: links(is_newcomer),
        games: GAMES.map(game).into(),
        cards: [first, players(setup)],
        footer: resumable.then_some(back).into_iter().chain([play]).collect(),
    }
}

fn links(is_newcomer: bool) -> Vec<Item> {
    let offer =
        Row::new(msg!("newcomer"), (Icon::Lesson, Tone::Good), Action::Lesson(&Lesson::ALL[0]));
    let ways = [
        ("Lessons", Icon::Lesson, Action::Show(Page::Lessons)),
        ("Puzzles", Icon::Puzzle, Action::Show(Page::Puzzles)),
        ("Analysis", Icon::Explore, Action::Explore),
        ("Your games", Icon::Games, Action::Show(Page::Games)),
    ];
    let ways = ways.map(|(label, icon, action)| Button::new(label, action).stacked(icon));
    is_newcomer
        .then_some(Item::Row(offer))
        .into_iter()
        .chain([Item::Buttons(ways.into())])
        .collect()
}

fn rules(setup: &Setup) -> Vec<Item> {
    let choices = rule_sets(Some(setup.rules), |rules| Setting::Rules(rules).into());
    vec![Item::caption("Rules"), Item::Options("Rules".to_owned(), choices.collect())]
}

fn deal(dealing: Dealing) -> Vec<Item> {
    let counts = [None].into_iter().chain(defaults::MARKS.map(Some)).map(|marks| {
        let label = marks.map_or("Random".to_owned(), |marks| marks.to_string());
        Choice::new(label, marks == dealing.marks, Setting::Marks(marks))
    });
    let kinds = [(true, "Fair"), (false, "Any")]
        .map(|(fair, label)| Choice::new(label, fair == dealing.fair, Setting::Fair(fair)));
    vec![
        Item::caption("Marks dealt"),
        Item::Segments("Marks dealt".to_owned(), counts.collect()),
        Item::note("They are on the board before the first move: half X, half O."),
        Item::caption("Deal"),
        Item::Segments("Deal".to_owned(), kinds.into()),
        Item::note(match dealing.fair {
            true => "With perfect play the deal is a draw, so the better player wins.",
            false => "The marks fall anywhere, and most such deals favour one side.",
        }),
    ]
}

fn players(setup: &Setup) -> Vec<Item> {
    let mut items = vec![Item::caption("Players")];
    for (side, player) in Side::BOTH.into_iter().zip(&setup.players) {
        items.push(Item::Field(Field {
            hint: setup.default_name(side).to_string(),
            side: Some(side),
            submit: Some(Action::StartMatch),
            ..Field::new(FieldId::Name(side), format!("Name of {side}"), &player.name)
        }));
        items.extend(setup.name(side).err().map(|it| Item::Text(words::sentence(it), Tone::Bad)));
        let roles = defaults::roles().map(|role| {
            Choice::new(
                words::capitalized(role.name()),
                role == player.role,
                Setting::Role(side, role),
            )
        });
        items.push(Item::Segments(format!("{side} is played by"), roles.collect()));
    }
    let clocks = defaults::CLOCKS.map(|clock| clock.parse().ok());
    let clocks = [None].into_iter().chain(clocks).map(|clock| {
        let label = clock.map_or(msg!("clock-none"), |clock: TimeControl| clock.to_string().into());
        Choice::new(label, clock == setup.clock(), Setting::Clock(clock))
    });
    items.extend([Item::caption(msg!("clock").text), Item::segments(msg!("clock"), clocks)]);
    items.extend(setup.clock().map(|_| Item::note(msg!("clock").detail)));
    items
}
