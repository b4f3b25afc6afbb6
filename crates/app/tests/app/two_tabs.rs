//! Two tabs over one storage, used at random: no game is ever lost or doubled.

use std::collections::{BTreeMap, BTreeSet};

use ninefold::{AnyRecord, GameId, Role, Side};
use ninefold_app::view::{Item, Screen};
use ninefold_app::{Action, Effect, Event, Page, PlayAction, Setting};

use crate::disk::{Disk, line};
use crate::driver::Driver;

/// A stored game.
#[derive(Clone, Debug)]
struct Stored {
    origin: String,
    line: String,
    is_lost_by_me: bool,
}

/// Two tabs, and what the person would say that they have done in them.
struct World {
    random: u64,
    disk: Disk,
    tabs: [Driver; 2],
    links: Vec<String>,
    /// The games that the person has begun.
    begun: BTreeSet<GameId>,
    /// How far each game has got, unless those moves were taken back or deleted.
    played: BTreeSet<(GameId, String)>,
    taken_back: Vec<(GameId, String)>,
    deleted: BTreeSet<GameId>,
    /// The games as they were stored after the last step.
    stored: BTreeMap<GameId, Stored>,
    /// For the message of a failure.
    steps: Vec<String>,
}

impl World {
    fn new(seed: u64) -> World {
        let disk = Disk::default();
        World {
            random: seed,
            tabs: [(); 2].map(|()| Driver::launch(&disk)),
            disk,
            links: Vec::new(),
            begun: BTreeSet::new(),
            played: BTreeSet::new(),
            taken_back: Vec::new(),
            deleted: BTreeSet::new(),
            stored: BTreeMap::new(),
            steps: vec![format!("seed {seed}")],
        }
    }

    fn step(&mut self) {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let [tab, kind, pick] = [60, 32, 44].map(|shift| (self.random >> shift) as usize & 0xfff);
        let (kind, app) = (kind % 32, &mut self.tabs[tab % 2]);
        let before = on_board(app);
        match kind {
            0..=7 if before.is_some() => {
                let squares = app.squares(|it| it.inviting);
                squares.get(pick % 3).inspect(|square| app.play(square));
            }
            0..=9 => {
                let opponent = ["human", "beginner"][pick % 2].parse::<Role>().unwrap();
                app.act(Setting::Role(Side::O, opponent));
                app.send(Action::StartMatch);
                app.send(Action::Confirm);
            }
            10..=11 => (0..2).for_each(|_| _ = app.step()),
            12 => {
                app.act(PlayAction::Resign);
                app.act(ninefold_app::Action::Confirm);
            }
            13 => app.act(PlayAction::Rematch),
            14 => app.act(PlayAction::Redo),
            15..=17 => app.act(PlayAction::Undo),
            18..=19 => app.go([-1, -1, -2, 1][pick % 4]),
            20..=21 => app.reload(),
            22..=23 => {
                app.send(Action::CopyLink);
                if let Some(Effect::Copy(link)) = app.effects.pop() {
                    self.links.push(link);
                }
            }
            24..=25 if !self.links.is_empty() => app.follow(&self.links[pick % self.links.len()]),
            26..=27 => {
                let ids = listed(app);
                if let Some(&id) = ids.get(pick % ids.len().max(1)) {
                    app.send(Action::OpenGame(id));
                    if kind == 27 {
                        let gone = on_board(app).map(|(_, line)| line).unwrap_or_default();
                        self.played.retain(|(_, line)| !gone.starts_with(line));
                        self.deleted.insert(id);
                        app.send(Action::DeleteGame(id));
                        app.send(Action::Confirm);
                    }
                }
            }
            28..=29 => self.disk.set_full(pick % 3 == 0),
            _ => app.hear(),
        }
        let after = on_board(app);
        self.steps.push(format!("tab {}, kind {kind}: {before:?} to {after:?}", tab % 2));
        if let (0..=17, Some((id, line))) = (kind, after) {
            self.begun.insert(id);
            // A finished game stays, whatever is taken back on the board.
            let was = before.filter(|(_, was)| kind >= 15 && !is_over(was)).map(|(_, was)| was);
            self.played.retain(|(_, it)| was.as_ref().is_none_or(|was| !was.starts_with(it)));
            self.taken_back.extend(was.filter(|was| !line.starts_with(was)).map(|was| (id, was)));
            // To a tab that could not see it played again, such a line is an old copy of the game.
            let is_old = self.taken_back.iter().any(|old| old.0 == id && old.1.starts_with(&line));
            self.played.extend((!line.is_empty() && !is_old).then_some((id, line)));
        }
        self.check_storage();
    }

    fn check_storage(&mut self) {
        let (now, steps) = (stored(&self.disk), &self.steps);
        for (id, old) in self.stored.iter().filter(|(id, _)| !self.deleted.contains(id)) {
            let new = now.get(id).unwrap_or_else(|| panic!("{id} is lost: {steps:#?}"));
            assert!(!is_over(&old.line) || old.line == new.line, "{id} has changed: {steps:#?}");
        }
        for (id, new) in now.iter().filter(|(id, _)| !self.stored.contains_key(id)) {
            // Only a new game, a fork or a deleted game's link makes an id.
            let is_copy = |old: &&Stored| {
                old.origin == new.origin
                    && (old.line.starts_with(&new.line) || new.line.starts_with(&old.line))
            };
            let live = self.stored.iter().filter(|(id, _)| !self.deleted.contains(id));
            let copy = live.map(|(_, old)| old).find(is_copy);
            assert!(copy.is_none(), "{new:?} doubles {copy:?}: {steps:#?}");
            let is_begun = self.begun.contains(&new.origin.parse().unwrap());
            assert!(is_begun, "{id} comes from nowhere: {steps:#?}");
        }
        self.stored = now;
    }

    /// With room in the storage, and once each tab has caught up.
    fn check_the_end(&mut self) {
        self.disk.set_full(false);
        for tab in [0, 1, 0, 1] {
            self.tabs[tab].send(Action::Show(Page::Games));
            self.tabs[tab].send(Event::Woke);
            self.tabs[tab].hear();
            self.check_storage();
        }
        let (stored, steps) = (&self.stored, &self.steps);
        for (id, line) in self.played.iter().filter(|(id, _)| !self.deleted.contains(id)) {
            let is_kept = stored.values().any(|game| game.line.starts_with(line));
            assert!(is_kept, "{line} of {id} is lost: {steps:#?}");
        }
        assert!(stored.keys().all(|id| !self.deleted.contains(id)), "one is back: {steps:#?}");
        let lost = stored.values().filter(|game| game.is_lost_by_me).count();
        for app in &mut self.tabs {
            assert_eq!(BTreeSet::from_iter(listed(app)), stored.keys().copied().collect());
            assert!(!app.says("not working"));
            let record = format!("Against Beginner: 0 won, 0 drawn, {lost} lost");
            assert_eq!(app.says(if lost > 0 { &record } else { "Against" }), lost > 0);
        }
    }
}

fn is_over(line: &str) -> bool {
    line.ends_with(['X', 'O'])
}

/// The id and the line of the game on the board, by the address.
fn on_board(app: &Driver) -> Option<(GameId, String)> {
    let game: AnyRecord = app.fragment().parse().ok()?;
    Some((game.id()?, line(&game)))
}

/// The ids in Your games, which it leaves open.
fn listed(app: &mut Driver) -> Vec<GameId> {
    app.send(Event::Woke);
    app.send(Action::Show(Page::Games));
    let page = |first| {
        app.send(Action::Scroll(first));
        let Screen::List(items) = app.view().screen else { panic!("no list") };
        items.into_iter().filter_map(|item| match item {
            Item::Row(row) => Some(row.action),
            _ => None,
        })
    };
    let id = |action| if let Action::OpenGame(id) = action { id } else { panic!("{action:?}") };
    BTreeSet::from_iter([0, 20, 40].into_iter().flat_map(page).map(id)).into_iter().collect()
}

fn stored(disk: &Disk) -> BTreeMap<GameId, Stored> {
    let read = |text: String| {
        let entry: serde_json::Value = serde_json::from_str(&text).unwrap();
        let text = entry["game"].as_str()?;
        let game: AnyRecord = text.parse().unwrap();
        let line = line(&game);
        let is_lost_by_me = entry["owner"] == "me" && text.contains("beginner") && is_over(&line);
        Some((
            game.id()?,
            Stored { origin: entry["origin"].as_str()?.to_owned(), line, is_lost_by_me },
        ))
    };
    let games = disk.texts().into_iter().filter(|(name, _)| name.starts_with("games/"));
    games.filter_map(|(_, text)| read(text)).collect()
}

#[test]
fn no_game_is_lost_or_doubled_and_the_record_agrees_with_the_games() {
    let (mut games, mut forks) = (0, 0);
    // Set SEEDS for a longer run.
    let seeds = std::env::var("SEEDS").map_or(8, |it| it.parse().unwrap());
    for seed in 0..seeds {
        let mut world = World::new(seed);
        (0..120).for_each(|_| world.step());
        world.check_the_end();
        games += world.stored.len();
        forks += world.stored.iter().filter(|(id, game)| game.origin != id.to_string()).count();
    }
    assert!(games > 20 && forks > 0, "too little happened: {games} games, {forks} forks");
}
