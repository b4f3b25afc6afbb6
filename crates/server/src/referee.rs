//! The engine's referee for a game whose kind is known only at run time.

use ninefold::{AnyRecord, Deal, Five, Grid, Referee, Ultimate, for_game};
use ninefold_wire::Setup;

use crate::secret::random;

#[derive(Clone)]
pub enum AnyReferee {
    Five(Box<Referee<Five>>),
    Ultimate(Box<Referee<Ultimate>>),
}

/// Runs code that is generic over the game with the referee inside an [`AnyReferee`].
macro_rules! with {
    ($referee:ident in $any:expr => $code:expr) => {
        match $any {
            $crate::referee::AnyReferee::Five($referee) => $code,
            $crate::referee::AnyReferee::Ultimate($referee) => $code,
        }
    };
}
pub(crate) use with;

impl AnyReferee {
    /// A game that has not begun. A fair deal takes a search, so this must not hold up the registry.
    pub fn deal(setup: Setup) -> AnyReferee {
        let rules = setup.rules.unwrap_or_default();
        for_game!(setup.game, G => Referee::new(G::opening(rules, Deal::fair(), random())).into())
    }

    pub fn parse(saved: &str) -> anyhow::Result<AnyReferee> {
        Ok(for_game!(record in saved.parse::<AnyRecord>()? => record.referee().clone().into()))
    }

    /// The next game of this match, from the start of `dealt`.
    pub fn rematch(&self, dealt: &AnyReferee) -> AnyReferee {
        let mut next = self.clone();
        match (&mut next, dealt) {
            (Self::Five(next), Self::Five(dealt)) => next.next_game(*dealt.history().start()),
            (Self::Ultimate(next), _) => next.next_game(*next.history().start()),
            _ => unreachable!("a match is of one game"),
        }
        next
    }
}

impl From<Referee<Five>> for AnyReferee {
    fn from(referee: Referee<Five>) -> AnyReferee {
        AnyReferee::Five(Box::new(referee))
    }
}

impl From<Referee<Ultimate>> for AnyReferee {
    fn from(referee: Referee<Ultimate>) -> AnyReferee {
        AnyReferee::Ultimate(Box::new(referee))
    }
}
