//! What stands for `tune` in a normal build: the way to get it.

use anyhow::{Result, bail};

use crate::players::NEEDS_TUNE;

#[derive(clap::Args)]
#[command(after_help = format!("Note: {NEEDS_TUNE}"))]
pub struct Args {
    #[arg(hide = true, trailing_var_arg = true, allow_hyphen_values = true)]
    _any: Vec<String>,
}

pub fn run(_: &Args) -> Result<()> {
    bail!(NEEDS_TUNE)
}
