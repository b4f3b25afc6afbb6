//! The arguments that several commands share.

pub mod value;

use ninefold::{GameKind, Rules};

use crate::failure::usage;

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
        if self.rules.is_some() && self.kind != GameKind::Ultimate {
            return Err(usage(format!("--rules is for ultimate, not for {}", self.kind)));
        }
        Ok(self.rules)
    }
}

/// `for_game!(kind, run(a, b))` calls `run::<G>(a, b)` with the game that `kind` names.
macro_rules! for_game {
    ($kind:expr, $run:ident($($argument:expr),*)) => {
        match $kind {
            ninefold::GameKind::Five => $run::<ninefold::Five>($($argument),*),
            ninefold::GameKind::Ultimate => $run::<ninefold::Ultimate>($($argument),*),
            other => Err(anyhow::anyhow!("this program cannot show the game {other}")),
        }
    };
}

pub(crate) use for_game;
