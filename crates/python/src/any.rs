//! Values of either game, since a Python class cannot be generic.

use std::any::Any;

use ninefold::{Five, GameKind, Grid, Ultimate};

/// A position of either game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum AnyPosition {
    Five(Five),
    Ultimate(Ultimate),
}

impl AnyPosition {
    pub fn kind(&self) -> GameKind {
        match self {
            AnyPosition::Five(_) => GameKind::Five,
            AnyPosition::Ultimate(_) => GameKind::Ultimate,
        }
    }

    /// The position, whose [`kind`](AnyPosition::kind) must be that of `G`.
    pub fn get<G: Grid>(&self) -> &G {
        match self {
            AnyPosition::Five(position) => same_type(position),
            AnyPosition::Ultimate(position) => same_type(position),
        }
    }
}

impl<G: Grid> From<G> for AnyPosition {
    fn from(position: G) -> AnyPosition {
        match position.as_ultimate() {
            Some(&position) => AnyPosition::Ultimate(position),
            None => AnyPosition::Five(*same_type(&position)),
        }
    }
}

fn same_type<T: Any>(value: &dyn Any) -> &T {
    value.downcast_ref().expect("the caller has dispatched on the game")
}

/// [`ninefold::for_game!`], with a reference to the position inside an [`AnyPosition`].
macro_rules! for_position {
    ($position:ident in $any:expr => $code:expr) => {
        ninefold::for_game!($any.kind(), G => {
            let $position = $any.get::<G>();
            $code
        })
    };
}

pub(crate) use for_position;

/// A value for each game, such as an `Engine<G>`, made when it is first needed.
#[derive(Default)]
pub struct PerGame(Vec<Box<dyn Any + Send>>);

impl PerGame {
    pub fn get_or_make<T: Any + Send, E>(
        &mut self,
        make: impl FnOnce() -> Result<T, E>,
    ) -> Result<&mut T, E> {
        if !self.0.iter().any(|value| value.is::<T>()) {
            self.0.push(Box::new(make()?));
        }
        Ok(self.0.iter_mut().find_map(|value| value.downcast_mut()).expect("it was just made"))
    }

    pub fn get<T: Any>(&mut self) -> Option<&mut T> {
        self.0.iter_mut().find_map(|value| value.downcast_mut())
    }
}
