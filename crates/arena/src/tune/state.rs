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
        fresh.resuming(&saved).with_context(|| format!("cannot go on with the run in {path}"))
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

    /// This start of a run, brought to the `saved` state of it. The search may have changed since:
    /// a constant that it has gained starts from its default.
    fn resuming(mut self, saved: &State) -> Result<State> {
        let names = saved.settings.keys().chain(self.settings.keys());
        for flag in names.filter(|name| name.starts_with("--")) {
            let [then, now] =
                [saved, &self].map(|state| state.settings.get(flag).map_or("none", String::as_str));
            if then != now {
                bail!("{flag} was {then}, and is now {now}. Change it back, or name another file");
            }
        }
        for &Parameter { ref name, value, .. } in &saved.parameters {
            let parameter = self.parameters.iter_mut().find(|it| it.name == *name);
            let parameter = parameter.with_context(|| format!("it does not tune {name:?}"))?;
            let Parameter { min, max, .. } = *parameter;
            let is_in_range = (f64::from(min)..=f64::from(max)).contains(&value);
            ensure!(is_in_range, "{name} must be from {min} to {max}, not {value}");
            parameter.value = value;
        }
        Ok(State { pairs: saved.pairs, ..self })
    }
}
