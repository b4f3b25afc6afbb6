//! The start screen: a board, and a game in one tap.

use ninefold::{AnyRecord, GameId, GameKind, Rules};
use ninefold_lessons::Lesson;

use super::{online, samples};
use crate::look::Icon;
use crate::online::Online;
use crate::settings::Setup;
use crate::view::{Button, Choice, Item, Row, Start, Tone};
use crate::{Action, Opponent, Page, Route, Setting, msg, records, tr, words};

/// `game` is the one that the person can go back to. `for_today` is what is suggested to someone
/// who has been here before, and is empty for a newcomer.
pub(crate) fn view(
    setup: &Setup,
    game: Option<&(GameId, AnyRecord)>,
    for_today: Vec<Row>,
    online: &Online,
) -> Start {
    let is_newcomer = for_today.is_empty();
    let [computer, friend, learn] = choices(setup, online.has_server);
    let (open, finished) = match game {
        Some((_, record)) if records::is_over(record) => (None, game),
        open => (open, None),
    };
    let mut rows = Vec::from_iter(open.map(way_back).into_iter().chain([computer, friend]));
    // A returning person's lessons are among the ways below.
    rows.extend(if is_newcomer { vec![learn] } else { for_today });
    rows.extend(finished.map(way_back));
    rows[0].is_primary = true;
    let action = rows[0].action.clone();

    let mut items = online::recent_seats(online);
    items.extend(rows.into_iter().map(Item::Row));
    items.extend(rules_offer(setup));
    let options = Button::new(msg!("game-options"), Action::Show(Page::Options));
    items.extend([
        Item::Buttons(vec![options.link(Icon::OPTIONS)]),
        ways(is_newcomer, online.has_server),
    ]);
    let board = open.map_or_else(|| samples::under_way(setup.game), |(_, it)| records::board(it));
    Start { board, action, items }
}

/// Playing the computer, playing a friend, and learning the game.
fn choices(setup: &Setup, has_server: bool) -> [Row; 3] {
    let title = records::variant_title(setup.variant());
    let computer = msg!("play-the-computer", level = words::role(setup.opponent()).text, title);
    let (detail, friend) = match has_server {
        true => (tr!("friend-online"), Route::Invite.into()),
        false => (tr!("friend-here"), Action::Play(Opponent::Friend)),
    };
    let first = Lesson::ALL.iter().find(|lesson| lesson.game == setup.game);
    let learn = first.map_or(Action::Show(Page::Lessons), Action::Lesson);
    [
        (computer, Icon::COMPUTER, Action::Play(Opponent::Computer)),
        (words::Message { detail, ..msg!("play-a-friend") }, Icon::ROOM, friend),
        (msg!("newcomer"), Icon::LESSON, learn),
    ]
    .map(|(label, icon, action)| Row::new(label, (icon, Tone::Good), action))
}

fn way_back((id, game): &(GameId, AnyRecord)) -> Row {
    let (players, progress) = (records::pairing(game), records::progress(game));
    Row::new(
        msg!("back-to-game", players, progress),
        (Icon::PLAY, Tone::Good),
        Action::OpenGame(*id),
    )
}

/// How the default rules differ from those that most people know, and the switch to those.
fn rules_offer(setup: &Setup) -> Vec<Item> {
    let (is_standard, other) = match setup.rules {
        _ if setup.game != GameKind::Ultimate => return Vec::new(),
        Rules::Original => (false, Rules::Standard),
        Rules::Standard => (true, Rules::Original),
        _ => return Vec::new(),
    };
    let offer = msg!("use-standard-rules");
    let note = Item::note(&offer.detail);
    vec![Item::Switch(Choice::new(offer, is_standard, Setting::Rules(other))), note]
}

fn ways(is_newcomer: bool, has_server: bool) -> Item {
    let mut ways = vec![
        Button::new(msg!("lessons"), Action::Show(Page::Lessons)).stacked(Icon::LESSON),
        Button::new(msg!("puzzles"), Action::Show(Page::Puzzles)).stacked(Icon::PUZZLE),
        Button::new(msg!("analysis"), Action::Explore).stacked(Icon::EXPLORE),
        Button::new(msg!("your-games"), Action::Show(Page::Games)).stacked(Icon::GAMES),
    ];
    let progress = Button::new(msg!("progress"), Action::Show(Page::Progress));
    ways.extend((!is_newcomer).then(|| progress.stacked(Icon::PROGRESS)));
    ways.extend(has_server.then(|| Button::new(msg!("rooms"), Route::Rooms).stacked(Icon::ROOM)));
    Item::Buttons(ways)
}
