//! What can be asked of the registry about games.

use std::collections::hash_map::Entry;
use std::time::Duration;

use ninefold::{GameId, Side};
use ninefold_wire::{GameAct, Move, Seated, Setup};

use super::{Registry, Topic};
use crate::audience::Snapshot;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::limits::{Client, OPEN_GAMES_PER_PERSON};
use crate::player::{Player, think};
use crate::referee::{AnyReferee, with};
use crate::secret::{Key, new_token};

impl Registry {
    pub fn open_game(
        &mut self,
        (setup, dealt): (Setup, AnyReferee),
        (side, name): (Side, String),
        client: Client,
    ) -> Result<Seated> {
        self.ensure_space_for_games(1, client)?;
        let (token, key) = new_token();
        let players = Side::BOTH.map(|it| (it == side).then(|| Player::person(name.clone(), key)));
        let id = self.add_game(Game::new(setup, dealt, players, self.now), client);
        Ok(Seated { id, token, side })
    }

    pub fn join_game(&mut self, id: GameId, name: String) -> Result<Seated> {
        let (token, key) = new_token();
        let side = self.change_game(id, |game, now| game.join(Player::person(name, key), now))?;
        Ok(Seated { id, token, side })
    }

    pub fn game_snapshot(&mut self, id: GameId, key: Option<Key>) -> Result<Snapshot> {
        let (now, limits) = (self.now, self.limits);
        let game = self.game(id)?;
        // Anyone may look. A player who does is seen to be there.
        let _ = game.identify(key, now);
        Ok(game.snapshot(now, &limits))
    }

    pub fn play(&mut self, id: GameId, key: Key, mv: &Move) -> Result<Snapshot> {
        let side = self.side(id, key)?;
        if !self.games[&id].has_played(side, mv) {
            self.change_game(id, |game, now| game.play(side, mv, now))?;
        }
        Ok(self.games[&id].snapshot(self.now, &self.limits))
    }

    pub fn act(&mut self, id: GameId, key: Key, act: GameAct) -> Result<Snapshot> {
        let (side, limits) = (self.side(id, key)?, self.limits);
        self.change_game(id, |game, now| game.act(side, act, now, &limits))?;
        Ok(self.games[&id].snapshot(self.now, &self.limits))
    }

    /// What a player's game plays, so that the next can be dealt.
    pub fn game_setup(&mut self, id: GameId, key: Key) -> Result<Setup> {
        self.side(id, key)?;
        Ok(self.games[&id].facts.setup)
    }

    pub fn rematch(
        &mut self,
        id: GameId,
        key: Key,
        dealt: &AnyReferee,
        client: Client,
    ) -> Result<Snapshot> {
        let side = self.side(id, key)?;
        self.ensure_space_for_games(1, client)?;
        let next = self.change_game(id, |game, now| {
            if !game.ask_rematch(side)? {
                return Ok(None);
            }
            let [x, o] = game.facts.players.clone();
            let next = Game::new(game.facts.setup, game.referee.rematch(dealt), [o, x], now);
            game.facts.next = Some(next.id);
            Ok(Some(next))
        })?;
        if let Some(next) = next {
            self.add_game(next, client);
        }
        Ok(self.games[&id].snapshot(self.now, &self.limits))
    }

    pub(super) fn side(&mut self, id: GameId, key: Key) -> Result<Side> {
        let now = self.now;
        self.game(id)?.identify(Some(key), now)
    }

    pub(super) fn ensure_space_for_games(&self, count: usize, client: Client) -> Result<()> {
        let open = self.games.values().filter(|game| game.due(&self.limits).is_some());
        let (all, own) = open.fold((count, count), |(all, own), game| {
            (all + 1, own + usize::from(game.opener == Some(client)))
        });
        if own > (OPEN_GAMES_PER_PERSON * self.limits.people_per_address) as usize {
            return Err(
                Error::limit("this address has too many open games").because("too_many_games")
            );
        }
        if all > self.limits.open_games {
            return Err(Error::limit("the server has too many open games").because("server_full"));
        }
        Ok(())
    }

    pub(super) fn add_game(&mut self, mut game: Game, opener: Client) -> GameId {
        let id = game.id;
        tracing::debug!(game = %id, "game opened");
        game.opener = Some(opener);
        self.games.insert(id, game);
        self.changed(Topic::Game(id));
        self.let_level_think(id);
        id
    }

    /// The game, which is read from the store if it is not in memory.
    pub(super) fn load_game(&mut self, id: GameId) -> Result<&mut Game> {
        if let Entry::Vacant(entry) = self.games.entry(id) {
            entry.insert(self.store.game(id, self.now)?.ok_or_else(|| Error::not_found("game"))?);
            self.let_level_think(id);
        }
        Ok(self.games.get_mut(&id).expect("it has just been loaded"))
    }

    /// The game as it stands now, which may be over since the last sweep.
    pub(super) fn game(&mut self, id: GameId) -> Result<&mut Game> {
        let (now, limits) = (self.now, self.limits);
        let game = self.load_game(id)?;
        if game.due(&limits).is_some_and(|due| due <= now) {
            game.time_out(now);
            self.game_changed(id, true);
        }
        let game = self.games.get_mut(&id).filter(|game| !game.is_withdrawn());
        game.ok_or_else(|| Error::not_found("game"))
    }

    pub(super) fn end_due_games(&mut self) {
        let is_due = |game: &&Game| game.due(&self.limits).is_some_and(|due| due <= self.now);
        for id in self.games.values().filter(is_due).map(|game| game.id).collect::<Vec<_>>() {
            let _ = self.game(id);
        }
    }

    pub(super) fn change_game<T>(
        &mut self,
        id: GameId,
        change: impl FnOnce(&mut Game, Duration) -> Result<T>,
    ) -> Result<T> {
        let now = self.now;
        let game = self.game(id)?;
        let was_over = game.status().is_over();
        let result = change(game, now);
        // A move that comes too late is refused, and yet ends the game.
        let has_ended = game.status().is_over() && !was_over;
        if result.is_ok() || has_ended {
            self.game_changed(id, has_ended);
        }
        result
    }

    fn game_changed(&mut self, id: GameId, has_ended: bool) {
        let game = self.games.get_mut(&id).expect("only a loaded game changes");
        game.next_revision();
        let (room, result, is_rated) = (game.facts.room.clone(), game.result(), game.facts.started);
        self.changed(Topic::Game(id));
        self.let_level_think(id);
        if has_ended {
            tracing::debug!(game = %id, ?result, "game over");
        }
        let Some(code) = room else { return };
        if has_ended && let Ok(room) = self.room(&code) {
            room.finish(id, result, is_rated);
            self.changed(Topic::Room(code.clone()));
        }
        self.unpublished.insert(Topic::Room(code));
    }

    /// If a level is to move, starts its search. The move comes back as a job.
    fn let_level_think(&mut self, id: GameId) {
        let game = &self.games[&id];
        let Some((level, side)) = game.level_to_move().zip(game.to_move()) else { return };
        if !self.thinking.insert(id) {
            return;
        }
        let (handle, referee, ply, now) =
            (self.handle.clone(), game.referee.clone(), game.ply(), self.now);
        let search = move || with!(it in referee => think(level, it.history().position(), it.clock(side, now)));
        tokio::spawn(async move {
            let text = handle.work(search).await?.unwrap_or_default();
            let play = move |registry: &mut Registry| {
                let mv = Move { ply, text, think_ms: None };
                let result = registry.change_game(id, |game, now| game.play(side, &mv, now));
                registry.thinking.remove(&id);
                result.map(|()| registry.let_level_think(id))
            };
            handle.ask(play).await
        });
    }
}
