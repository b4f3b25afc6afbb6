//! `tune`: better values for the search's constants, from the engine's games against itself.

mod args;
mod run;
mod spsa;
mod state;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

pub use args::Args;
use run::Run;
use state::State;

use crate::contest::interrupt::stop_on_signal;
use crate::players::Overrides;
use crate::text::{note, print};

pub fn run(args: &Args) -> Result<()> {
    let (entrant, state) = (args.entrant()?, State::open(args)?);
    let (path, pairs) = (&args.file, args.pairs.get());
    state.save(path)?;
    let [stop, interrupted] = stop_on_signal().context("cannot listen for Ctrl-C")?;
    note(format_args!("{} of {pairs} pairs are in {}.", state.pairs, path.display()));

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} pairs, {eta} left")?;
    let bar = ProgressBar::new(pairs).with_style(style).with_position(state.pairs);
    bar.reset_eta();
    let run = Run::new(args, entrant, state, stop);
    let outcome = run.play(|state| {
        bar.set_position(state.pairs);
        state.save(path)
    });
    bar.finish_and_clear();

    let state = run.state();
    let saved = state.save(path);
    if state.pairs > 0 {
        print(&report(args, &state)?)?;
    }
    outcome.and(saved)?;
    ensure!(!interrupted.is_stopped(), "interrupted: to go on, give the same command again");
    Ok(())
}

/// The values as lines of the engine's source, and then as an option of a match.
fn report(args: &Args, state: &State) -> Result<String> {
    let values: Vec<_> = state.parameters.iter().map(|it| it.value.round() as i32).collect();
    let mut text = format!("After {} pairs:\n", state.pairs);
    for (tunable, &value) in args.tuned().into_iter().zip(&values) {
        let line = format!("{} = {};", tunable.name, args::declaration(tunable, value));
        text += &format!("    {line:<52} // from {}\n", args.start().get(tunable));
    }
    let changes = Overrides(run::tuning(args, &values)?).changes().unwrap_or_default();
    Ok(format!("{text}--set '{changes}'\n"))
}
