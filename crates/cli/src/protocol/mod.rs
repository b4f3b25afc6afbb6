//! Playing for another program, over standard input and output.

pub mod codingame;
pub mod ugi;

use ninefold::{Ai, Grid, Level, Limits};

use crate::args::{WeightsArg, value};
use crate::failure::usage;

/// `--level`, `--seed`, `--ponder` and `--weights`.
#[derive(clap::Args)]
struct AiArgs {
    /// How well it plays
    #[arg(long, default_value = "max", value_parser = value::level(), ignore_case = true)]
    level: Level,

    /// Decides its random choices [default: 0 at max, and otherwise random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Let max think on the opponent's time too. That needs a core of its own
    #[arg(long)]
    ponder: bool,

    #[command(flatten)]
    weights: WeightsArg,
}

impl AiArgs {
    /// The AI, with the work done that its first search would otherwise do on the clock.
    ///
    /// The seed of `max` is fixed, so that a bot author can repeat a search that is limited by depth
    /// or nodes. A lower level would then play the same game every time it is started.
    fn ready_ai<G: Grid>(&self, empty: &G) -> anyhow::Result<Ai<G>> {
        let default = if self.level == Level::Max { 0 } else { value::random() };
        let seed = self.seed.unwrap_or(default);
        let mut ai = match self.weights.engine()? {
            None => Ai::at_level(self.level, seed),
            Some(_) if self.level != Level::Max => {
                return Err(usage("--weights is for --level max"));
            }
            Some(mut engine) => {
                engine.set_seed(seed);
                Ai::new(engine, Limits::new())
            }
        };
        ai.choose(empty, &Limits::new().depth(1), |_| {});
        Ok(ai)
    }
}
