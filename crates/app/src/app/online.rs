//! What a person's actions ask of the server.

use std::time::Duration;

use ninefold::Name;
use ninefold_wire::{Hello, Join, NewGame, NewRoom, RoomAct, Transfer, WhoseSeat};

use super::{App, Dialog};
use crate::library::Owner;
use crate::mode::Live;
use crate::online::{Purpose, Room, SeatKey, Topic, tidy_code};
use crate::place::Place;
use crate::screen::online::{dialogs, is_local};
use crate::{OnlineAction, Page, PlayAction, Route, SeatOwner, tr, view, words};

/// The length of a code that moves a seat. A room's is shorter.
const SEAT_CODE_LENGTH: usize = 10;

impl App {
    pub(super) fn go_online(&mut self, route: Route) {
        if !self.online.has_server {
            return self.notices.complain(&tr!("link-needs-server"));
        }
        self.layers.clear();
        self.arrive(Some(Page::Start));
        match &route {
            &Route::Game(id) if self.online.game.as_ref().is_none_or(|live| live.id != id) => {
                self.online.game = Some(Live { id, game: None, refusal: None });
            }
            Route::Room(code) | Route::Projector(code) => self.follow_room(code),
            _ => {}
        }
        if self.online.form.name.is_empty() {
            self.online.form.name = self.online.seats.last_name();
        }
        self.online.route = Some(route);
    }

    pub(super) fn follow_room(&mut self, code: &str) {
        if self.online.room.as_ref().is_none_or(|room| room.code != code || room.refusal.is_some())
        {
            self.online.room = Some(Room { code: code.to_owned(), ..Room::default() });
        }
    }

    pub(super) fn act_online(&mut self, action: OnlineAction) {
        self.dialog = None;
        let room = self.online.room_state();
        match action {
            OnlineAction::Go(route) => self.go_to(Place::Online(route)),
            OnlineAction::Set(choice) => self.online.form.change(choice),
            // People paste the whole link too.
            OnlineAction::EnterCode
                if let Some(place @ Place::Online(_)) = Place::of_link(&self.online.form.code) =>
            {
                self.go_to(place);
            }
            OnlineAction::EnterCode => match tidy_code(&self.online.form.code) {
                code if code.is_empty() => self.notices.complain(&tr!("code-missing")),
                code if code.len() == SEAT_CODE_LENGTH => self.go_online(Route::Seat(code)),
                code => self.go_online(Route::Room(code)),
            },
            OnlineAction::Invite => _ = self.invite(),
            OnlineAction::OpenRoom => _ = self.open_room(),
            OnlineAction::Join => _ = self.join(),
            OnlineAction::Game(act) => {
                let Some((path, token)) = self.game_seat() else { return };
                self.online.client.post(Purpose::GameAct, &(path + "/acts"), token, &act);
            }
            OnlineAction::Room(act) => {
                let Some(code) = room.map(|room| room.code.clone()) else { return };
                let you = room.and_then(|room| room.you.member);
                let is_own = matches!(act, RoomAct::SetAway { member, .. } if you == Some(member));
                let host = self.online.host_token().filter(|_| !is_own);
                let (path, token) =
                    (format!("rooms/{code}/acts"), host.or(self.online.member_token()));
                self.online.client.post(Purpose::RoomAct, &path, token, &act);
                if matches!(act, RoomAct::NewTournament { .. }) {
                    self.act_online(OnlineAction::SwitchPlanning);
                }
            }
            OnlineAction::AskToResign => self.ask(Some(dialogs::resign())),
            OnlineAction::AskForLevel => self.ask(Some(dialogs::levels())),
            OnlineAction::Manage(id) => self.ask(room.and_then(|room| dialogs::manage(room, id))),
            OnlineAction::AskToRemove(id) => self.ask(room.map(|room| dialogs::remove(room, id))),
            OnlineAction::AskToSettle(id) => self.ask(room.and_then(|it| dialogs::settle(it, id))),
            OnlineAction::SwitchPlanning => {
                self.online.room.iter_mut().for_each(|room| room.is_planning ^= true);
                self.visit += 1;
            }
            OnlineAction::Review => self.review_live_game(),
            OnlineAction::MoveSeat(owner) => _ = self.move_seat(owner),
            OnlineAction::Export(export) => {
                let Some(path) = room.map(|room| format!("rooms/{}/{}", room.code, export.file()))
                else {
                    return;
                };
                self.online.client.get(Purpose::Export(export), &path);
            }
            OnlineAction::CopyLink(route) => {
                self.copy(tr!("link-copied"), Some(self.online_base() + &route.fragment()));
            }
        }
    }

    pub(super) fn ask(&mut self, dialog: Option<view::Dialog>) {
        self.dialog = dialog.map(Dialog::Online);
    }

    /// The address in links. A teacher who is at `127.0.0.1` hands out the one on the network.
    pub(super) fn online_base(&self) -> String {
        let own = self.address.as_deref().unwrap_or_default().split('?').next().unwrap_or_default();
        self.online.lan_url.as_deref().filter(|_| is_local(own)).unwrap_or(own).to_owned()
    }

    /// A typed name, or else `None` and a complaint.
    fn checked_name(&mut self, typed: &str, missing: String) -> Option<String> {
        let name = match typed.trim() {
            "" => Err(missing),
            typed => typed.parse::<Name>().map(|_| typed.to_owned()).map_err(words::explain),
        };
        self.notices.close();
        name.inspect_err(|cause| self.notices.complain(cause)).ok()
    }

    fn own_name(&mut self) -> Option<String> {
        self.checked_name(&self.online.form.name.clone(), tr!("name-missing"))
    }

    fn invite(&mut self) -> Option<()> {
        let (name, setup, side) =
            (self.own_name()?, self.online.form.setup(), self.online.form.side);
        let game = NewGame { game: setup.game, rules: setup.rules, clock: setup.clock, side, name };
        self.online.client.post(Purpose::GameSeat, "games", None, &game);
        Some(())
    }

    fn open_room(&mut self) -> Option<()> {
        let name =
            self.checked_name(&self.online.form.room_name.clone(), tr!("room-name-missing"))?;
        let room =
            NewRoom { name, setup: self.online.form.setup(), system: self.online.form.system };
        self.online.client.post(Purpose::RoomSeat, "rooms", None, &room);
        Some(())
    }

    fn join(&mut self) -> Option<()> {
        let (purpose, path) = match self.online.route.clone()? {
            Route::Game(id) => (Purpose::GameSeat, format!("games/{id}/join")),
            Route::Room(code) => (Purpose::RoomSeat, format!("rooms/{code}/join")),
            Route::Seat(code) => {
                self.online.client.post(Purpose::TakeOver, "seats", None, &Transfer { code });
                return Some(());
            }
            _ => return None,
        };
        let name = self.own_name()?;
        self.online.client.post(purpose, &path, None, &Join { name });
        Some(())
    }

    fn move_seat(&mut self, owner: SeatOwner) -> Option<()> {
        let room = || Some(format!("rooms/{}", self.online.room.as_ref()?.code));
        let ((path, token), member) = match owner {
            SeatOwner::Player => (self.game_seat()?, None),
            SeatOwner::Member => ((room()?, self.online.member_token()), None),
            SeatOwner::Host => ((room()?, self.online.host_token()), None),
            SeatOwner::Other(id) => ((room()?, self.online.host_token()), Some(id)),
        };
        let path = path + "/transfer";
        self.online.client.post(Purpose::SeatCode, &path, token, &WhoseSeat { member });
        Some(())
    }

    /// The game's path, and the token for it if the person has one.
    fn game_seat(&self) -> Option<(String, Option<String>)> {
        let id = self.online.game.as_ref()?.id;
        Some((format!("games/{id}"), self.online.seats.token(&SeatKey::Game(id))))
    }

    fn review_live_game(&mut self) {
        let Some(game) = self.online.board().filter(|it| it.state.result.is_some()) else { return };
        let owner = if game.state.you.is_some() { Owner::Friend } else { Owner::Opened };
        let id = game.state.id;
        self.bring_in(game.record.clone(), owner);
        self.act(PlayAction::Review.into());
        self.online.reviewed = Some(id);
    }

    /// Keeps the sockets open that are needed, sends the person's move until the server has it, and
    /// says when there is next something to do.
    pub(super) fn follow_server(&mut self) -> Option<Duration> {
        let (online, now) = (&mut self.online, self.now);
        online.reviewed.take_if(|_| self.layers.is_empty());
        let is_shown = matches!(online.route, Some(Route::Game(_)));
        online
            .game
            .take_if(|it| !is_shown && !it.game.as_ref().is_some_and(|it| it.is_being_played()));

        let is_refused = self.online.game.as_ref().is_some_and(|live| live.refusal.is_some());
        let seat = self.game_seat().filter(|_| !is_refused);
        let online = &mut self.online;
        let wanted = seat.clone().map(|(path, token)| (path, Hello { token, boards: false }));
        let mut due = Vec::from_iter(online.client.follow(Topic::Game, wanted, now));

        let boards = matches!(online.route, Some(Route::Projector(_)));
        // A projector has no seat, so that it is never taken to a game.
        let token = online.member_token().or(online.host_token()).filter(|_| !boards);
        let room = online.room.as_ref().filter(|room| room.refusal.is_none());
        let wanted = room.map(|room| (format!("rooms/{}", room.code), Hello { token, boards }));
        due.extend(online.client.follow(Topic::Room, wanted, now));

        let game = online.game.as_mut().and_then(|live| live.game.as_mut());
        if let Some((game, (path, token))) = game.zip(seat) {
            game.is_offline = online.client.is_offline(Topic::Game);
            if let Some(mv) = game.move_to_send(now) {
                online.client.post(Purpose::Move, &(path + "/moves"), token, &mv);
                online.seats.change(SeatKey::Game(game.state.id), |it| it.unconfirmed = Some(mv));
            }
            due.extend(game.next_send());
        }
        self.effects.extend(online.client.take_effects());
        due.into_iter().min()
    }
}
