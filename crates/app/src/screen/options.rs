//! The options of a new match: the game, its rules or its deal, the players and the clock.

use ninefold::{GameKind, Side};

use super::{GAMES, clock_choices, rule_sets, samples};
use crate::look::Icon;
use crate::settings::{Dealing, Setup};
use crate::view::{Button, Choice, Field, Item, Options, Tone};
use crate::{Action, FieldId, Setting, defaults, msg, tr, words};

pub(crate) fn view(setup: &Setup) -> Options {
    let games = GAMES.map(|it| Choice::new(words::game(it), it == setup.game, Setting::Game(it)));
    let play = Button::new(msg!("start-game"), Action::StartMatch).icon(Icon::PLAY).primary();
    let first = if setup.game == GameKind::Five { deal(setup.dealing) } else { rules(setup) };
    Options {
        games: games.into_iter().zip(GAMES.map(samples::under_way)).collect(),
        cards: [first, players(setup)],
        play,
    }
}

fn rules(setup: &Setup) -> Vec<Item> {
    let choices = rule_sets(Some(setup.rules), |rules| Setting::Rules(rules).into());
    vec![Item::caption(tr!("rules")), Item::options(msg!("rules"), choices)]
}

fn deal(dealing: Dealing) -> Vec<Item> {
    let counts = [None].into_iter().chain(defaults::MARKS.map(Some)).map(|marks| {
        let label = marks.map_or(msg!("marks-random"), |marks| marks.to_string().into());
        Choice::new(label, marks == dealing.marks, Setting::Marks(marks))
    });
    let kind = |fair| if fair { msg!("deal-fair") } else { msg!("deal-any") };
    let kinds =
        [true, false].map(|it| Choice::new(kind(it), it == dealing.fair, Setting::Fair(it)));
    vec![
        Item::caption(tr!("marks")),
        Item::segments(msg!("marks"), counts),
        Item::note(msg!("marks").detail),
        Item::caption(tr!("deal")),
        Item::segments(msg!("deal"), kinds),
        Item::note(kind(dealing.fair).detail),
    ]
}

fn players(setup: &Setup) -> Vec<Item> {
    let mut items = vec![Item::caption(tr!("players"))];
    let labels = [(msg!("x-name"), msg!("x-player")), (msg!("o-name"), msg!("o-player"))];
    for (side, (name, played_by)) in Side::BOTH.into_iter().zip(labels) {
        let player = &setup.players[side as usize];
        items.push(Item::Field(Field {
            hint: words::player(&setup.default_name(side), player.role),
            side: Some(side),
            submit: Some(Action::StartMatch),
            ..Field::new(FieldId::Name(side), name, &player.name)
        }));
        items.extend(setup.name(side).err().map(|it| Item::Text(words::explain(it), Tone::Bad)));
        let role = |it| Choice::new(words::role(it), it == player.role, Setting::Role(side, it));
        items.push(Item::segments(played_by, defaults::roles().map(role)));
    }
    items.extend(clock_choices(setup.clock(), |clock| Setting::Clock(clock).into()));
    items
}
