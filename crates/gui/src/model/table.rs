//! A session of either game.

use ninefold::{Five, GameKind, Grid, NameError, Rules, Ultimate};

use super::{Saved, Session, Setup};

pub enum Table {
    Five(Box<Session<Five>>),
    Ultimate(Box<Session<Ultimate>>),
}

/// Runs the same generic code on whichever game a [`Table`] holds.
macro_rules! either_game {
    ($table:expr, $session:ident => $code:expr) => {
        match $table {
            $crate::model::Table::Five($session) => $code,
            $crate::model::Table::Ultimate($session) => $code,
        }
    };
}

pub(crate) use either_game;

impl Table {
    pub fn start(setup: &Setup, seed: u64) -> Result<Table, NameError> {
        Ok(if setup.game == GameKind::Five {
            Table::Five(Session::start(setup, seed)?.into())
        } else {
            Table::Ultimate(Session::start(setup, seed)?.into())
        })
    }

    pub fn resume(game: &Saved, seed: u64) -> Table {
        match game {
            Saved::Five(record) => Table::Five(Session::resume(record, seed).into()),
            Saved::Ultimate(record) => Table::Ultimate(Session::resume(record, seed).into()),
        }
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Table::Five(_) => GameKind::Five,
            Table::Ultimate(_) => GameKind::Ultimate,
        }
    }

    pub fn rules(&self) -> Option<Rules> {
        either_game!(self, session => session.shown().as_ultimate().map(Ultimate::rules))
    }
}
