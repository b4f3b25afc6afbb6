//! A room: its members, their ratings and the current tournament.

pub mod csv;
mod pairing;
mod tournament;

use std::collections::BTreeMap;
use std::sync::Arc;

use ninefold::{GameId, Side};
use ninefold_wire::{Board, MemberId, RoomState, Standing, System, Winner, You};
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

pub use tournament::{Pairing, Round, Tournament};

use crate::audience::{Audience, Snapshot, Viewer, json};
use crate::error::{Error, Result};
use crate::player::Player;
use crate::secret::Key;

/// People who are not away.
const MAX_PRESENT: usize = 60;
const MAX_MEMBERS: usize = 200;
const MAX_ROUNDS: usize = 100;

#[derive(Serialize, Deserialize)]
pub struct Room {
    pub name: String,
    pub host: Key,
    pub locked: bool,
    pub members: BTreeMap<MemberId, Member>,
    last_member: MemberId,
    pub tournament: Tournament,
    #[serde(skip)]
    pub audience: Audience,
}

#[derive(Serialize, Deserialize)]
pub struct Member {
    pub player: Player,
    away: bool,
    /// Glicko-2's rating, deviation and volatility.
    rating: (f64, f64, f64),
}

impl Room {
    pub fn new(name: String, host: Key, tournament: Tournament) -> Room {
        let (members, audience) = Default::default();
        Room { name, host, locked: false, members, last_member: 0, tournament, audience }
    }

    pub fn member_with(&self, key: Option<Key>) -> Option<MemberId> {
        self.members.iter().find(|(_, it)| key.is_some() && it.player.key == key).map(|(&id, _)| id)
    }

    pub fn member(&mut self, id: MemberId) -> Result<&mut Member> {
        self.members.get_mut(&id).ok_or_else(|| Error::not_found("member"))
    }

    pub fn admit(&mut self, player: Player) -> Result<MemberId> {
        let name = player.name.to_lowercase();
        if self.members.values().any(|member| member.player.name.to_lowercase() == name) {
            return Err(Error::conflict("name_taken", "someone in this room has that name"));
        }
        if self.members.len() >= MAX_MEMBERS {
            let why = format!("a room has at most {MAX_MEMBERS} members, with those who are away");
            return Err(Error::conflict("room_full", why));
        }
        if player.level.is_none() {
            self.ensure_space()?;
        }
        let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
        self.last_member += 1;
        let member = Member { player, away: false, rating: (rating, deviation, volatility) };
        self.members.insert(self.last_member, member);
        Ok(self.last_member)
    }

    pub fn set_away(&mut self, id: MemberId, away: bool) -> Result<()> {
        let member = self.member(id)?;
        if member.away && !away && member.player.level.is_none() {
            self.ensure_space()?;
        }
        self.member(id)?.away = away;
        Ok(())
    }

    fn ensure_space(&self) -> Result<()> {
        let present = self.members.values().filter(|it| !it.away && it.player.level.is_none());
        if present.count() >= MAX_PRESENT {
            return Err(Error::conflict("room_full", format!("a room holds {MAX_PRESENT} people")));
        }
        Ok(())
    }

    pub fn ensure_round_is_over(&self) -> Result<()> {
        match self.tournament.boards().iter().filter(|pairing| !pairing.is_over).count() {
            0 => Ok(()),
            count => Err(Error::not_now(format!("games that are not over yet: {count}"))
                .because("games_going_on")),
        }
    }

    /// The players of the next round, in the order of joining, if there can be one.
    fn entrants(&self) -> Result<Vec<MemberId>> {
        self.ensure_round_is_over()?;
        let present = self.members.iter().filter(|(_, member)| !member.away);
        let present: Vec<_> = present.map(|(&id, _)| id).collect();
        let tournament = &self.tournament;
        let have_all_met = || pairing::have_all_met(&present, &tournament.meetings());
        Err(Error::not_now(match tournament.system {
            _ if present.len() < 2 => "a round needs two players".to_owned(),
            _ if tournament.rounds.len() >= MAX_ROUNDS => {
                format!("{MAX_ROUNDS} rounds are the most")
            }
            System::RoundRobin if have_all_met() => "everyone has played everyone".to_owned(),
            _ => return Ok(present),
        })
        .because("no_round"))
    }

    /// X and O of each game of the next round, and those who get no opponent.
    pub fn pair(&self) -> Result<(Vec<[MemberId; 2]>, Vec<MemberId>)> {
        let (mut entrants, meetings) = (self.entrants()?, self.tournament.meetings());
        let pairs = match self.tournament.system {
            System::RoundRobin => pairing::round_robin(&entrants, &meetings),
            System::Swiss => {
                let standings = self.standings();
                entrants.sort_by_key(|&id| standings.iter().position(|row| row.member == id));
                let pairs = pairing::swiss(&entrants, &meetings).into_iter();
                pairs.map(|pair| self.tournament.choose_sides(pair)).collect()
            }
        };
        entrants.retain(|id| !pairs.as_flattened().contains(id));
        Ok((pairs, entrants))
    }

    /// Enters the result of a game of the current round.
    pub fn finish(&mut self, game: GameId, result: Option<Winner>, is_rated: bool) {
        let boards = self.tournament.rounds.last_mut().into_iter().flat_map(|it| &mut it.pairings);
        let Some(pairing) = boards.into_iter().find(|pairing| pairing.game == game) else { return };
        (pairing.is_over, pairing.result) = (true, result);
        let outcome = match result.filter(|_| is_rated) {
            Some(Winner::X) => Outcomes::WIN,
            Some(Winner::O) => Outcomes::LOSS,
            Some(Winner::Draw) => Outcomes::DRAW,
            None => return,
        };
        let ids = [pairing.members.x, pairing.members.o];
        let [Some(x), Some(o)] = ids.map(|id| Some(self.members.get(&id)?.rating.into())) else {
            return;
        };
        let (x, o) = glicko2(&x, &o, &outcome, &Glicko2Config::new());
        for (id, new) in ids.into_iter().zip([x, o]) {
            let rating = (new.rating, new.deviation, new.volatility);
            self.members.entry(id).and_modify(|member| member.rating = rating);
        }
    }

    /// By points and tie-breaks. Those who share a rank stand in the order of their ratings.
    pub fn standings(&self) -> Vec<Standing> {
        let tallies = self.tournament.tallies();
        let row = |(&id, member): (&MemberId, &Member)| Standing {
            rank: 1,
            member: id,
            name: member.player.name.clone(),
            level: member.player.level,
            away: member.away,
            online: member.player.is_in(&self.audience),
            tally: tallies.get(&id).copied().unwrap_or_default(),
            rating: member.rating.0.round() as i32,
            deviation: member.rating.1.round() as i32,
        };
        let mut rows: Vec<_> = self.members.iter().map(row).collect();
        // In a round robin all have the same opponents, so Buchholz says nothing.
        let buchholz_weight = f64::from(self.tournament.system == System::Swiss);
        let merit = |Standing { tally: it, .. }: &Standing| {
            (it.points, it.buchholz * buchholz_weight, it.sonneborn_berger, it.wins)
        };
        let merits: Vec<_> = rows.iter().map(merit).collect();
        for (row, own) in rows.iter_mut().zip(&merits) {
            row.rank += merits.iter().filter(|&other| other > own).count();
        }
        rows.sort_by_key(|row| (row.rank, -row.rating));
        rows
    }

    pub fn snapshot(&self, code: &str, boards: Vec<Board>) -> Snapshot {
        let keys: Vec<_> = self.members.iter().map(|(&id, it)| (it.player.key, id)).collect();
        let (host, tournament) = (self.host, &self.tournament);
        let state = RoomState {
            code: code.to_owned(),
            name: self.name.clone(),
            you: You::default(),
            locked: self.locked,
            tournament: tournament.number,
            setup: tournament.setup,
            system: tournament.system,
            round: tournament.rounds.len(),
            can_start_round: self.entrants().is_ok(),
            standings: self.standings(),
            boards,
            byes: tournament.rounds.last().map(|round| round.byes.clone()).unwrap_or_default(),
        };
        Arc::new(move |viewer: Viewer| {
            let mut state = state.clone();
            let member = keys.iter().find(|it| it.0.is_some() && it.0 == viewer.key).map(|it| it.1);
            let plays =
                |it: &&Board| Side::BOTH.iter().any(|&side| Some(it.members[side]) == member);
            let game = state.boards.iter().find(plays).map(|board| board.game);
            state.you = You { host: viewer.key == Some(host), member, game };
            for board in state.boards.iter_mut().filter(|_| !viewer.boards) {
                (board.position, board.last_move) = (None, None);
            }
            json(&state)
        })
    }
}
