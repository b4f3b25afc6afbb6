//! A live game as clients see it, and as it is saved.

use std::sync::Arc;
use std::time::Duration;

use ninefold::{Ending, Game as _, Outcome, Record, Role, Side};
use ninefold_wire::{self as wire, BySide, Cause, GameState};

use super::Game;
use crate::audience::{Snapshot, Viewer, json};
use crate::limits::Limits;
use crate::referee::with;

impl Game {
    /// The text of the saved game.
    pub fn record(&self) -> &str {
        self.record.get_or_init(|| self.write_record())
    }

    fn write_record(&self) -> String {
        with!(referee in &self.referee => {
            let mut record = Record::of_referee(referee);
            for side in Side::BOTH {
                let Some(player) = self.player(side) else { continue };
                let role = player.level.map_or(Role::Human, Role::Ai);
                record = record.with_player(side, player.name.parse().unwrap_or(role.into()), role);
            }
            match self.facts.cause {
                Some(Cause::Gone) => record.with_note("left the game"),
                Some(_) => record.with_note("settled by the host"),
                None => record,
            }
            .to_string()
        })
    }

    /// The position, and the move that led to it.
    pub fn board(&self) -> (String, Option<String>) {
        with!(referee in &self.referee => {
            let history = referee.history();
            (format!("{:#}", history.position()), history.moves().last().map(ToString::to_string))
        })
    }

    pub fn snapshot(&self, now: Duration, limits: &Limits) -> Snapshot {
        let keys = BySide::from_fn(|side| self.player(side).and_then(|player| player.key));
        let side_of =
            move |key| Side::BOTH.into_iter().find(|&it| keys[it].is_some() && keys[it] == key);
        let (facts, to_move) = (&self.facts, self.to_move());
        let millis = |time: Duration| time.as_millis() as u64;
        let state = with!(referee in &self.referee => {
            let history = referee.history();
            let legal = history.position().legal_moves().filter(|_| to_move.is_some());
            let left = |side| referee.clock(side, now).map_or(0, |clock| millis(clock.left()));
            GameState {
                id: self.id,
                revision: facts.revision,
                you: None,
                setup: facts.setup,
                status: self.status(),
                players: BySide::from_fn(|side| {
                    self.player(side).map(|player| wire::Player {
                        name: player.name.clone(),
                        level: player.level,
                        online: player.is_in(&self.audience),
                        wins: referee.score(Outcome::Win(side)),
                    })
                }),
                draws: referee.score(Outcome::Draw),
                start: format!("{:#}", history.start()),
                moves: history.moves().iter().map(ToString::to_string).collect(),
                to_move,
                legal: legal.map(|mv| mv.to_string()).collect(),
                result: self.result(),
                cause: facts.cause.or(referee.ending().map(cause_of)),
                clocks_ms: facts.setup.clock.map(|_| BySide::from_fn(left)),
                started: facts.started,
                offer: facts.offer,
                claim_in_ms: self.claimable_at(limits).map(|time| millis(time.saturating_sub(now))),
                next: facts.next,
                room: facts.room.clone(),
                watchers: self.audience.keys().filter(|&key| side_of(key).is_none()).count(),
                record: self.record().to_owned(),
            }
        });
        Arc::new(move |viewer: Viewer| {
            let you = side_of(viewer.key);
            // A room's code admits to the room, which a link to one of its games must not.
            json(&GameState { you, room: you.and(state.room.clone()), ..state.clone() })
        })
    }
}

fn cause_of(ending: Ending) -> Cause {
    match ending {
        Ending::Resigned(_) => Cause::Resigned,
        Ending::Agreed => Cause::Agreed,
        Ending::OutOfTime(_) => Cause::Time,
        _ => Cause::Played,
    }
}
