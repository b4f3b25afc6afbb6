//! Who is connected, and moving a seat to another device.

use std::time::Duration;

use ninefold::GameId;
use ninefold_wire::{self as wire, MemberId, Transferred};
use tokio::sync::watch;

use super::{Registry, Topic};
use crate::audience::Snapshot;
use crate::error::{Error, Result};
use crate::secret::{Key, new_code, new_token, tidy_code};

const CODE_LENGTH: usize = 10;
const CODE_LIFETIME: Duration = Duration::from_mins(5);

/// A seat that waits to be taken over.
pub struct Transfer {
    topic: Topic,
    key: Key,
    pub expires: Duration,
}

impl Registry {
    /// The receiver gets the state at once, and again after each change.
    pub fn enter(
        &mut self,
        topic: Topic,
        key: Option<Key>,
    ) -> Result<watch::Receiver<Option<Snapshot>>> {
        let has_seat = self.has_seat(&topic, key)?;
        let receiver = match &topic {
            Topic::Game(id) => self.game(*id)?.audience.enter(key, has_seat)?,
            Topic::Room(code) => self.room(code)?.audience.enter(key, has_seat)?,
        };
        self.unpublished.insert(topic);
        Ok(receiver)
    }

    pub fn leave(&mut self, topic: Topic, key: Option<Key>) -> Result<()> {
        let now = self.now;
        match &topic {
            Topic::Room(code) => self.room(code)?.audience.leave(key),
            Topic::Game(id) => {
                let game = self.load_game(*id)?;
                game.audience.leave(key);
                // A player's absence counts from here.
                let _ = game.identify(key, now);
            }
        }
        self.unpublished.insert(topic);
        Ok(())
    }

    /// Makes a code for the seat of `key`, or for that of a `member` of the room that `key` hosts.
    pub fn offer_seat(
        &mut self,
        topic: Topic,
        mut key: Key,
        member: Option<MemberId>,
    ) -> Result<wire::Transfer> {
        match (&topic, member) {
            (Topic::Room(code), Some(member)) => {
                let theirs = self.hosted_room(code, key)?.member(member)?.player.key;
                key = theirs.ok_or_else(|| Error::invalid("a level has no seat to move"))?;
            }
            _ if !self.has_seat(&topic, Some(key))? => {
                return Err(Error::forbidden("this token has no seat here"));
            }
            (Topic::Game(id), _) if self.game(*id)?.facts.room.is_some() => {
                return Err(Error::not_now("this seat belongs to a room, and is moved there"));
            }
            _ => {}
        }
        let (code, expires) = (new_code(CODE_LENGTH), self.now + CODE_LIFETIME);
        self.transfers.retain(|_, transfer| transfer.key != key);
        self.transfers.insert(Key::of(&code), Transfer { topic, key, expires });
        Ok(wire::Transfer { code })
    }

    /// Gives the seat of a code a new token, in place of the old one.
    pub fn take_seat(&mut self, code: &str) -> Result<Transferred> {
        let unknown = || Error::not_found("code, or it is used or too old");
        let Transfer { topic, key: old, .. } =
            self.transfers.remove(&Key::of(&tidy_code(code))).ok_or_else(unknown)?;
        if !self.has_seat(&topic, Some(old))? {
            return Err(unknown());
        }
        let (token, new) = new_token();
        match topic {
            Topic::Game(mut id) => {
                while let Some(rematch) = self.replace_key(id, old, new)? {
                    id = rematch;
                }
                Ok(Transferred { token, game: Some(id), room: None })
            }
            Topic::Room(code) => {
                let room = self.room(&code)?;
                let member = room.member_with(Some(old));
                match member {
                    Some(member) => room.member(member)?.player.key = Some(new),
                    None => room.host = new,
                }
                let mut boards = room.tournament.boards().iter();
                let board =
                    boards.find(|it| [it.members.x, it.members.o].map(Some).contains(&member));
                if let Some(game) = board.map(|pairing| pairing.game) {
                    self.replace_key(game, old, new)?;
                }
                self.changed(Topic::Room(code.clone()));
                Ok(Transferred { token, game: None, room: Some(code) })
            }
        }
    }

    /// Gives the game's rematch, which has the same keys.
    fn replace_key(&mut self, id: GameId, old: Key, new: Key) -> Result<Option<GameId>> {
        self.change_game(id, |game, _| {
            for player in game.facts.players.iter_mut().flatten().filter(|it| it.key == Some(old)) {
                player.key = Some(new);
            }
            Ok(game.facts.next)
        })
    }

    fn has_seat(&mut self, topic: &Topic, key: Option<Key>) -> Result<bool> {
        let now = self.now;
        Ok(match topic {
            Topic::Game(id) => self.game(*id)?.identify(key, now).is_ok(),
            Topic::Room(code) => {
                let room = self.room(code)?;
                Some(room.host) == key || room.member_with(key).is_some()
            }
        })
    }
}
