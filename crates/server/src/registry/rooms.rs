//! What can be asked of the registry about rooms.

use std::collections::hash_map::Entry;

use ninefold::Side;
use ninefold_wire::{Admitted, Board, BySide, Cause, MemberId, NewRoom, RoomAct, Setup};

use super::{Registry, Topic};
use crate::audience::Snapshot;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::input;
use crate::limits::Client;
use crate::player::Player;
use crate::referee::AnyReferee;
use crate::room::{Pairing, Room, Round, Tournament, csv};
use crate::secret::{Key, new_code, new_token};

const CODE_LENGTH: usize = 8;
/// Stands for the name of someone whom the host has removed, perhaps for that name.
const REMOVED: &str = "(removed)";

impl Registry {
    pub fn open_room(&mut self, new: &NewRoom) -> Result<Admitted> {
        let (name, setup) = (input::name(&new.name)?, input::setup(new.setup)?);
        if self.store.prune_rooms()? >= self.limits.rooms {
            return Err(Error::limit("the server has too many rooms").because("server_full"));
        }
        let mut code = new_code(CODE_LENGTH);
        while self.rooms.contains_key(&code) || self.store.room(&code)?.is_some() {
            code = new_code(CODE_LENGTH);
        }
        let (token, key) = new_token();
        tracing::info!(?name, "room opened");
        let tournament = Tournament { number: 1, setup, system: new.system, rounds: Vec::new() };
        self.rooms.insert(code.clone(), Room::new(name, key, tournament));
        self.changed(Topic::Room(code.clone()));
        Ok(Admitted { code, token, member: None })
    }

    pub fn join_room(&mut self, code: String, name: String) -> Result<Admitted> {
        let (room, (token, key)) = (self.room(&code)?, new_token());
        if room.locked {
            return Err(Error::conflict("room_locked", "the host has locked this room"));
        }
        let member = Some(room.admit(Player::person(name, key))?);
        self.changed(Topic::Room(code.clone()));
        Ok(Admitted { code, token, member })
    }

    pub fn room_snapshot(&mut self, code: &str) -> Result<Snapshot> {
        let mut boards = Vec::new();
        for Pairing { game, members, result, .. } in self.room(code)?.tournament.boards().to_vec() {
            let live = self.load_game(game)?;
            let (status, (position, last_move)) = (live.status(), live.board());
            boards.push(Board {
                game,
                members,
                status,
                result,
                position: Some(position),
                last_move,
            });
        }
        Ok(self.rooms[code].snapshot(code, boards))
    }

    /// Those of the current tournament, unless another's number is given.
    pub fn standings_csv(&mut self, code: &str, tournament: Option<u32>) -> Result<String> {
        let room = self.room(code)?;
        match tournament.filter(|&number| number != room.tournament.number) {
            None => Ok(csv::standings(&room.standings())),
            Some(number) => self
                .store
                .past_standings(code, number)?
                .ok_or_else(|| Error::not_found("tournament")),
        }
    }

    /// What the host's tournament plays, so that a round can be dealt.
    pub fn room_setup(&mut self, code: &str, key: Key) -> Result<Setup> {
        Ok(self.hosted_room(code, key)?.tournament.setup)
    }

    /// All games of a round begin from the same deal.
    pub fn start_round(
        &mut self,
        (code, key): (&str, Key),
        round: usize,
        (setup, dealt): (Setup, AnyReferee),
        client: Client,
    ) -> Result<Snapshot> {
        let room = self.hosted_room(code, key)?;
        let next = room.tournament.rounds.len() + 1;
        if round != next || setup != room.tournament.setup {
            return Err(Error::not_now(format_args!("the next round is round {next}")));
        }
        let (pairs, byes) = room.pair()?;
        self.ensure_space_for_games(pairs.len(), client)?;
        let mut pairings = Vec::new();
        for [x, o] in pairs {
            let players = [x, o].map(|id| Some(self.rooms[code].members[&id].player.clone()));
            let mut game = Game::new(setup, dealt.clone(), players, self.now);
            game.facts.room = Some(code.to_owned());
            let game = self.add_game(game, client);
            pairings.push(Pairing { game, members: BySide { x, o }, is_over: false, result: None });
        }
        let room = self.room(code)?;
        tracing::info!(room = ?room.name, round, "round started");
        room.tournament.rounds.push(Round { pairings, byes });
        self.changed(Topic::Room(code.to_owned()));
        self.room_snapshot(code)
    }

    /// Does all but [start a round](Registry::start_round).
    pub fn act_in_room(&mut self, code: &str, key: Key, act: RoomAct) -> Result<Snapshot> {
        let own = self.room(code)?.member_with(Some(key));
        let room = match act {
            RoomAct::SetAway { member, .. } if own == Some(member) => self.room(code)?,
            _ => self.hosted_room(code, key)?,
        };
        match act {
            RoomAct::StartRound { .. } => return Err(Error::internal("a round needs a deal")),
            RoomAct::AddLevel { level } => drop(room.admit(Player::level(level))?),
            RoomAct::SetAway { member, away } => room.set_away(member, away)?,
            RoomAct::SetLocked { locked } => room.locked = locked,
            RoomAct::Remove { member } => self.remove(code, member)?,
            RoomAct::Settle { game, result } => {
                if room.tournament.boards().iter().all(|pairing| pairing.game != game) {
                    return Err(Error::not_found("game in this round"));
                }
                self.change_game(game, |game, now| game.settle(result, Cause::Settled, now))?;
            }
            RoomAct::NewTournament { setup, system } => {
                let setup = input::setup(setup)?;
                room.ensure_round_is_over()?;
                let mut number = room.tournament.number;
                if !room.tournament.rounds.is_empty() {
                    let standings = csv::standings(&room.standings());
                    self.store.save_standings(code, number, &standings)?;
                    number += 1;
                }
                self.room(code)?.tournament =
                    Tournament { number, setup, system, rounds: Vec::new() };
            }
        }
        self.changed(Topic::Room(code.to_owned()));
        self.room_snapshot(code)
    }

    fn remove(&mut self, code: &str, member: MemberId) -> Result<()> {
        let room = self.room(code)?;
        room.members.remove(&member).ok_or_else(|| Error::not_found("member"))?;
        for pairing in room.tournament.boards().to_vec() {
            for side in Side::BOTH.into_iter().filter(|&side| pairing.members[side] == member) {
                self.change_game(pairing.game, |game, now| {
                    if let Some(player) = &mut game.facts.players[side as usize] {
                        player.name = REMOVED.to_owned();
                    }
                    // A game that is over keeps its result.
                    let _ = game.settle(Some(Some(side.other()).into()), Cause::Settled, now);
                    Ok(())
                })?;
            }
        }
        Ok(())
    }

    /// The room, which is read from the store if it is not in memory.
    pub fn room(&mut self, code: &str) -> Result<&mut Room> {
        Ok(match self.rooms.entry(code.to_owned()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                entry.insert(self.store.room(code)?.ok_or_else(|| Error::not_found("room"))?)
            }
        })
    }

    pub(super) fn hosted_room(&mut self, code: &str, key: Key) -> Result<&mut Room> {
        let room = Some(self.room(code)?).filter(|room| room.host == key);
        room.ok_or_else(|| Error::forbidden("only the room's host can do that").because("not_host"))
    }
}
