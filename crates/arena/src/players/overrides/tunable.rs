//! A build with the feature `tune`.

use std::collections::HashSet;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use ninefold::tune::{Tunable, Tuning};
use ninefold::{Ai, Game};

#[derive(Clone, Copy)]
pub struct Overrides(pub Tuning);

impl Overrides {
    pub fn apply<G: Game>(self, ai: &mut Ai<G>) {
        ai.set_tuning(self.0);
    }

    /// The values that are not the defaults, as `--set` takes them, if there are any.
    pub fn changes(self) -> Option<String> {
        let change = |tunable: &Tunable| {
            let value = self.0.get(tunable);
            (value != tunable.default).then(|| format!("{}={value}", tunable.name))
        };
        let changes: Vec<_> = Tuning::TUNABLES.iter().filter_map(change).collect();
        (!changes.is_empty()).then(|| changes.join(","))
    }
}

impl FromStr for Overrides {
    type Err = Error;

    fn from_str(text: &str) -> Result<Overrides> {
        let (mut tuning, mut seen) = (Tuning::DEFAULT, HashSet::new());
        for item in text.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let (name, value) = item
                .split_once('=')
                .with_context(|| format!("expected NAME=VALUE, not '{item}'"))?;
            let tunable = Tunable::named(name.trim())?;
            let Tunable { name, min, max, .. } = *tunable;
            ensure!(seen.insert(name), "{name} is set twice");
            let value = value.trim().parse().with_context(|| {
                format!("{name} must be a whole number from {min} to {max}, not '{value}'")
            })?;
            tuning.set(tunable, value)?;
        }
        Ok(Overrides(tuning))
    }
}
