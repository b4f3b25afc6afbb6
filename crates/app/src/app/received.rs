//! Taking in what the server says.

use ninefold::Side;
use ninefold_wire::{
    Admitted, Failure, GameState, Health, RoomState, Seated, Status, Transfer, Transferred,
};

use super::App;
use super::store::from_json;
use crate::library::{Entry, Owner};
use crate::mode::{Live, LiveGame};
use crate::online::{Purpose, Seat, SeatKey, Topic};
use crate::place::Place;
use crate::screen::online::dialogs;
use crate::{Received, Route, tr, words};

impl App {
    pub(super) fn receive(&mut self, id: u64, received: Received) {
        let taken = match (self.online.client.finish(id), received) {
            (Some(purpose), Received::Response(200..300, text)) => self.take_answer(purpose, text),
            (Some(Purpose::Move), Received::Response(408 | 429, _)) => Ok(()),
            (Some(purpose), Received::Response(400..500, text)) => {
                if purpose == Purpose::Move {
                    self.drop_move();
                }
                from_json::<Failure>(&text)
                    .map(|failure| self.notices.complain(&words::refusal(&failure)))
            }
            // A move is sent again by itself, and links do without the address on the network.
            (Some(Purpose::Move | Purpose::Health), _) => Ok(()),
            (Some(_), _) => return self.notices.complain(&tr!("server-unreachable")),
            (None, Received::Message(text)) => self.take_message(id, &text),
            (None, _) => return self.online.client.lose(id, self.now),
        };
        if let Err(cause) = taken {
            self.notices.complain(&tr!("server-unreadable", cause));
        }
    }

    fn take_answer(&mut self, purpose: Purpose, text: String) -> Result<(), String> {
        self.notices.withdraw(&tr!("server-unreachable"));
        match purpose {
            Purpose::Health => self.online.lan_url = from_json::<Health>(&text)?.lan_url,
            Purpose::GameSeat => {
                let Seated { id, token, .. } = from_json(&text)?;
                self.sit_down(SeatKey::Game(id), token);
            }
            Purpose::RoomSeat => {
                let Admitted { code, token, member } = from_json(&text)?;
                let key = if member.is_some() { SeatKey::Member } else { SeatKey::Host };
                self.sit_down(key(code), token);
            }
            Purpose::TakeOver => {
                let Transferred { token, game, room } = from_json(&text)?;
                // If it is the host's, the room's first state says so.
                let key = game.map(SeatKey::Game).or(room.map(SeatKey::Member));
                key.into_iter().for_each(|key| self.sit_down(key, token.clone()));
            }
            Purpose::Move | Purpose::GameAct => self.take_game(from_json(&text)?, false)?,
            // Its state has no revision, so only the socket's can be trusted to be the latest.
            Purpose::RoomAct => {}
            Purpose::SeatCode => {
                let Transfer { code } = from_json(&text)?;
                self.ask(Some(dialogs::seat_code(&code, &self.online_base())));
            }
            Purpose::Export(export) => self.offer_to_save(export.file().into(), text, None),
        }
        Ok(())
    }

    fn take_message(&mut self, id: u64, text: &str) -> Result<(), String> {
        let failure = from_json::<Failure>(text).ok();
        match (self.online.client.hear(id, self.now), failure) {
            // An empty text only shows that the connection lives.
            (Some(_), None) if text.is_empty() => {}
            (Some(Topic::Game), None) => self.take_game(from_json(text)?, true)?,
            (Some(Topic::Room), None) => self.take_room(from_json(text)?),
            (Some(topic), Some(it)) if it.code == "not_found" => self.give_up(topic, it),
            (Some(_), Some(it)) if it.code == "limit" => {
                self.notices.complain(&words::refusal(&it));
            }
            _ => {}
        }
        Ok(())
    }

    /// Keeps a new token, and shows where it leads as its holder sees that.
    fn sit_down(&mut self, key: SeatKey, token: String) {
        let route = key.route();
        match key {
            SeatKey::Game(_) => self.online.game = None,
            _ => self.online.room = None,
        }
        self.keep_token(key, token, self.online.form.name.trim().to_owned());
        self.go_online(route);
    }

    fn keep_token(&mut self, key: SeatKey, token: String, name: String) {
        if self.online.seats.token(&key).as_ref() != Some(&token) {
            let is_in_library = self.online.seats.get(&key).is_some_and(|it| it.is_in_library);
            let taken = self.now.as_secs();
            let seat = Seat { token, name, taken, is_in_library, ..Seat::default() };
            self.online.seats.put(key, seat);
        }
    }

    /// The tokens stay, since the server may only have been started on the wrong data.
    fn give_up(&mut self, topic: Topic, cause: Failure) {
        let mut keys = Vec::new();
        match (topic, &mut self.online.game, &mut self.online.room) {
            (Topic::Game, Some(live), _) => {
                (live.game, live.refusal) = (None, Some(cause));
                keys.push(SeatKey::Game(live.id));
            }
            (Topic::Room, _, Some(room)) => {
                (room.state, room.refusal) = (None, Some(cause));
                keys.extend([SeatKey::Member, SeatKey::Host].map(|key| key(room.code.clone())));
            }
            _ => {}
        }
        keys.into_iter().for_each(|key| self.online.seats.change(key, |it| it.is_closed = true));
    }

    fn drop_move(&mut self) {
        if let Some(game) = self.online.game.as_mut().and_then(|live| live.game.as_mut()) {
            game.unconfirmed = None;
            self.online.seats.change(SeatKey::Game(game.state.id), |it| it.unconfirmed = None);
        }
    }

    /// A state that was not pushed is an answer, which a pushed one may have overtaken.
    fn take_game(&mut self, state: GameState, is_pushed: bool) -> Result<(), String> {
        let (id, key) = (state.id, SeatKey::Game(state.id));
        let Some(live) = self.online.game.as_ref().filter(|live| live.id == id) else {
            return Ok(());
        };
        let old = live.game.as_ref();
        if old.is_some_and(|old| state.revision < old.state.revision + u64::from(!is_pushed)) {
            return Ok(());
        }
        let rematch = state.next.filter(|_| old.is_some_and(|old| old.state.next.is_none()));
        let seat = self.online.seats.get(&key).cloned();
        let mut game = LiveGame::new(state, old, self.now)?;
        // After a reload the move is only in the storage.
        let stored = || seat.as_ref()?.unconfirmed.clone();
        game.resume_move(old.map_or_else(stored, |old| old.unconfirmed.clone()));
        let shown_in =
            self.online.room_state().filter(|it| it.boards.iter().any(|it| it.game == id));
        game.room = game.state.room.clone().or(shown_in.map(|room| room.code.clone()));
        seat.into_iter().for_each(|seat| self.update_seat(seat, &game));
        let is_shown = self.online.route == Some(Route::Game(id));
        if let Some(code) = game.state.room.as_ref().filter(|_| is_shown) {
            self.follow_room(code);
        }
        self.refusal = None;
        self.online.game = Some(Live { id, game: Some(game), refusal: None });
        if let Some(next) = rematch.filter(|_| is_shown) {
            self.go_online(Route::Game(next));
        }
        Ok(())
    }

    /// Notes how the person's game stands, and puts it in the library once it is finished.
    fn update_seat(&mut self, mut seat: Seat, game: &LiveGame) {
        let state = &game.state;
        if state.you.is_none() && !seat.is_closed {
            self.notices.tell(tr!("seat-has-moved"), self.now);
        }
        if state.you.is_some() && state.status == Status::Finished && !seat.is_in_library {
            self.read_all();
            let mut entry = Entry::new(game.record.clone(), Owner::Friend, state.id, self.now);
            entry.side = state.you;
            self.library.add(vec![entry]);
            seat.is_in_library = true;
        }
        // A rematch begins with the same tokens.
        let next = state.next.filter(|_| state.you.is_some()).map(SeatKey::Game);
        let next = next.filter(|key| self.online.seats.get(key).is_none());
        next.into_iter().for_each(|key| self.keep_token(key, seat.token.clone(), String::new()));
        // It is stored, so it holds only the names as the server has them.
        let name = |side| state.players[side].as_ref().map_or("?", |player| &player.name);
        seat.title = Side::BOTH.map(name).join(" – ");
        seat.is_closed = !game.is_being_played();
        seat.unconfirmed.take_if(|mv| mv.ply != state.moves.len());
        self.online.seats.put(SeatKey::Game(state.id), seat);
    }

    fn take_room(&mut self, state: RoomState) {
        let is_projector = matches!(self.online.route, Some(Route::Projector(_)));
        let (you, token) = (state.you, self.online.member_token());
        let [member, host] = [SeatKey::Member, SeatKey::Host].map(|key| key(state.code.clone()));
        let (key, is_valid) = match &token {
            Some(token) if you.host => {
                self.keep_token(host, token.clone(), String::new());
                self.online.seats.change(member.clone(), |seat| seat.token.clear());
                (member, false)
            }
            Some(_) => (member, you.member.is_some()),
            None => (host, you.host),
        };
        if !is_projector {
            let title = state.name.clone();
            self.online.seats.change(key, |seat| (seat.title, seat.is_closed) = (title, !is_valid));
        }
        let Some(room) = &mut self.online.room else { return };
        let game = you.game.filter(|&game| room.taken_to.replace(game) != Some(game));
        let goes_on = state.boards.iter().any(|it| Some(it.game) == game && !it.status.is_over());
        room.state = Some(state);
        if let Some((game, token)) = game.zip(token) {
            self.keep_token(SeatKey::Game(game), token, String::new());
            if goes_on {
                self.go_to(Place::Online(Route::Game(game)));
            }
        }
    }
}
