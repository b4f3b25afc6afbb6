//! A saved game whose kind is known only at run time.

use std::any::Any;

use super::Record;
use crate::games::{Five, GameKind, Grid, Ultimate};

/// A saved game of either kind.
///
/// ```
/// use ninefold::AnyRecord;
///
/// let text = "[Ninefold \"1\"]\n[Game \"ultimate\"]\n[Rules \"standard\"]\n\n1. 44 40\n";
/// let AnyRecord::Ultimate(record) = text.parse()? else { panic!("another game") };
/// assert_eq!(record.history().position().target(), Some(0));
/// # Ok::<(), ninefold::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyRecord {
    /// A game of four in a row.
    Five(Record<Five>),
    /// A game of Ultimate.
    Ultimate(Record<Ultimate>),
}

impl AnyRecord {
    /// Which game it is.
    pub fn kind(&self) -> GameKind {
        match self {
            AnyRecord::Five(_) => GameKind::Five,
            AnyRecord::Ultimate(_) => GameKind::Ultimate,
        }
    }

    /// The record inside, if it is a game of `G`.
    pub fn get<G: Grid>(&self) -> Option<&Record<G>> {
        crate::for_game!(record in self => (record as &dyn Any).downcast_ref())
    }
}

impl<G: Grid> From<Record<G>> for AnyRecord {
    fn from(record: Record<G>) -> AnyRecord {
        let record: Box<dyn Any> = Box::new(record);
        match record.downcast() {
            Ok(five) => AnyRecord::Five(*five),
            Err(other) => AnyRecord::Ultimate(*other.downcast().expect("there are two grids")),
        }
    }
}
