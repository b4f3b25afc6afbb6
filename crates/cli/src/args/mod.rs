//! The arguments that several commands share.

mod advice;
mod input;
mod start;
pub mod value;

use std::path::PathBuf;
use std::sync::Once;

use ninefold::{Engine, GameKind, Grid, Notation, Reader, Record, Rules, printable};

pub use self::input::{Input, InputArgs, listing, read_file};
pub use self::start::StartArgs;
use crate::failure::usage;
use crate::terminal::note;

/// `GAME` and `--rules`.
#[derive(clap::Args)]
pub struct GameArgs {
    /// The game
    #[arg(value_name = "GAME", value_parser = value::game(), ignore_case = true)]
    pub kind: GameKind,

    /// The rules of Ultimate [default: original]
    #[arg(long, value_parser = value::rules(), ignore_case = true)]
    rules: Option<Rules>,
}

impl GameArgs {
    /// The rules, if they were given. Only Ultimate has any.
    pub fn rules(&self) -> anyhow::Result<Option<Rules>> {
        rules_of(self.kind, self.rules)
    }
}

/// `--link-base`.
#[derive(clap::Args)]
pub struct LinkArgs {
    /// The address of the page that links lead to [default: none, for the page's Paste]
    #[arg(long, value_name = "URL", env = "NINEFOLD_LINK_BASE", hide_env_values = true)]
    link_base: Option<String>,
}

impl LinkArgs {
    /// The link to `game`. The first that has no address comes with a note.
    pub fn to<G: Grid>(&self, game: &Record<G>) -> String {
        static NOTE: Once = Once::new();
        let base = self.link_base.as_deref().unwrap_or_default().trim();
        if base.is_empty() {
            let advice = "open it with Paste, or set one by --link-base or NINEFOLD_LINK_BASE";
            NOTE.call_once(|| note(format_args!("the link has no address: {advice}")));
        }
        printable(game.link(base))
    }
}

/// `--weights`.
#[derive(clap::Args)]
pub struct WeightsArg {
    /// Evaluate Ultimate with the network in this file [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

impl WeightsArg {
    /// The engine with these weights, if any were given.
    pub fn engine<G: Grid>(&self) -> anyhow::Result<Option<Engine<G>>> {
        let Some(path) = &self.weights else { return Ok(None) };
        let engine = G::engine_with(ninefold_files::read_network(path)?);
        engine
            .map(Some)
            .ok_or_else(|| usage(format!("--weights is for ultimate, not for {}", G::KIND)))
    }
}

/// Refuses `--rules` for a game that has no choice of them.
pub fn rules_of(kind: GameKind, rules: Option<Rules>) -> anyhow::Result<Option<Rules>> {
    if rules.is_some() && kind != GameKind::Ultimate {
        return Err(usage(format!("--rules is for ultimate, not for {kind}")));
    }
    Ok(rules)
}

/// What `--rules` and `--notation` ask for.
pub fn reader(rules: Option<Rules>, notation: Option<Notation>) -> Reader {
    let reader = Reader::new().rules(rules);
    notation.map_or(reader, |notation| reader.notation(notation))
}
