//! How far a run has got, and its file.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use ninefold::tune::Tunable;
use ninefold_files::{read_text, save};
use serde::{Deserialize, Serialize};

use super::args::Args;
use super::spsa::Parameter;

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    /// The pairs of games that have been played.
    pub pairs: u64,
    /// One for each of [`Args::tuned`].
    pub parameters: Vec<Parameter>,
    settings: BTreeMap<String, String>,
}

impl State {
    /// What the run's file holds, or the start of a run if there is no such file.
    pub fn open(args: &Args) -> Result<State> {
        let (fresh, path) = (State::new(args), args.file.display());
        let text = match read_text(&args.file) {
            Err(error) if error.is_not_found() => return Ok(fresh),
            text => text?,
        };
        let saved: State = serde_json::from_str(&text)
            .with_context(|| format!("{path} is not the state of a tuning run"))?;
        saved
            .check_against(&fresh)
            .with_context(|| format!("cannot go on with the run in {path}"))?;
        Ok(saved)
    }

    /// Replaces the file in one step, so that it is whole whenever the run is killed.
    pub fn save(&self, path: &Path) -> Result<()> {
        Ok(save(path, &(serde_json::to_string_pretty(self)? + "\n"))?)
    }

    fn new(args: &Args) -> State {
        let parameter = |tunable: &Tunable| {
            let Tunable { name, min, max, step, .. } = *tunable;
            let value = args.start().get(tunable).into();
            Parameter { name: name.to_owned(), value, min, max, step }
        };
        let parameters = args.tuned().into_iter().map(parameter).collect();
        State { pairs: 0, parameters, settings: args.settings() }
    }

    /// Whether this is a later state of the run that starts as `fresh`.
    fn check_against(&self, fresh: &State) -> Result<()> {
        for name in self.settings.keys().chain(fresh.settings.keys()) {
            let [then, now] =
                [self, fresh].map(|state| state.settings.get(name).map_or("none", String::as_str));
            if then != now {
                bail!("{name} was {then}, and is now {now}. Change it back, or name another file");
            }
        }
        ensure!(self.parameters.len() == fresh.parameters.len(), "it holds other parameters");
        for (saved, fresh) in self.parameters.iter().zip(&fresh.parameters) {
            let (Parameter { name, min, max, .. }, value) = (fresh, saved.value);
            ensure!(*saved == Parameter { value, ..fresh.clone() }, "its {name} is damaged");
            let is_in_range = (f64::from(*min)..=f64::from(*max)).contains(&value);
            ensure!(is_in_range, "{name} must be from {min} to {max}, not {value}");
        }
        Ok(())
    }
}
