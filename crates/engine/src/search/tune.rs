//! The search's constants, for the arena's tuner. This is **no public API**: it exists only with
//! the feature `tune`, and changes with the search.

pub use super::selectivity::Tuning;

/// A constant that can be set.
#[derive(Debug)]
pub struct Tunable {
    /// As it is declared.
    pub name: &'static str,
    /// What it means.
    pub doc: &'static str,
    /// Its value in a normal build.
    pub default: i32,
    /// The least value allowed.
    pub min: i32,
    /// The greatest value allowed.
    pub max: i32,
    /// How far the tuner moves it to each side at the end of a run.
    pub step: i32,
    pub(super) field: fn(&mut Tuning) -> &mut i32,
}

/// A value that cannot be set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TuningError {
    /// The name that was asked for.
    #[error("the search has no constant '{0}': expected {names}", names = names())]
    Unknown(String),
    /// The constant's name, its least and its greatest value, and the value that was asked for.
    #[error("{0} must be from {1} to {2}, not {3}")]
    OutOfRange(&'static str, i32, i32, i32),
}

fn names() -> String {
    Tuning::TUNABLES.iter().map(|tunable| tunable.name).collect::<Vec<_>>().join(", ")
}

impl Tunable {
    /// The constant of that name, in upper or lower case.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn named(name: &str) -> Result<&'static Tunable, TuningError> {
        let found = Tuning::TUNABLES.iter().find(|known| known.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| TuningError::Unknown(name.to_owned()))
    }
}

impl Tuning {
    /// The value of one constant.
    pub fn get(mut self, tunable: &Tunable) -> i32 {
        *(tunable.field)(&mut self)
    }

    /// Sets one constant.
    ///
    /// # Errors
    ///
    /// If `value` is outside its range.
    pub fn set(&mut self, tunable: &Tunable, value: i32) -> Result<(), TuningError> {
        let &Tunable { name, min, max, field, .. } = tunable;
        if !(min..=max).contains(&value) {
            return Err(TuningError::OutOfRange(name, min, max, value));
        }
        *field(self) = value;
        Ok(())
    }
}
