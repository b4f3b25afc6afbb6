//! The position that a command starts from.

use ninefold::{Grid, History, Notation, ParseError, Rules};

use super::advice::Given;
use super::value;
use crate::failure::usage;

/// `--position`, `--moves` and `--notation`.
#[derive(clap::Args)]
#[command(next_help_heading = "Start")]
pub struct StartArgs {
    /// Start from this position
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub position: Option<String>,

    /// Play these moves first, such as "40 04", or those of a link
    #[arg(long, value_name = "TEXT")]
    moves: Option<String>,

    /// What the numbers of the moves mean [default: ninefold]
    #[arg(long, value_parser = value::notation(), ignore_case = true)]
    notation: Option<Notation>,
}

impl StartArgs {
    /// Whether there is a position or a list of moves.
    pub fn is_given(&self) -> bool {
        self.position.is_some() || self.moves.is_some()
    }

    /// The start and the moves. By default that is the empty board.
    pub fn read<G: Grid>(&self, rules: Option<Rules>) -> anyhow::Result<History<G>> {
        let given = Given { game: Some(G::KIND), notation: self.notation, game_prefix: "the game" };
        let reader = super::reader(rules, self.notation).game(G::KIND);
        let (position, moves) = (self.position.as_deref(), self.moves.as_deref());
        let read = reader.read_from(position.unwrap_or("startpos"), moves.unwrap_or(""));
        let read = read.map_err(|error| usage(given.explain(error)))?;
        let history = read.value().only().map_err(usage)?.history().clone();
        given.tell(&read);
        Ok(history)
    }

    /// The same, with another text in place of `--position`, and no notes.
    pub fn read_from<G: Grid>(
        &self,
        position: Option<&str>,
        rules: Option<Rules>,
    ) -> Result<History<G>, ParseError> {
        super::reader(rules, self.notation).history(position, self.moves.as_deref().unwrap_or(""))
    }
}
