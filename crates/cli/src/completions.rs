//! `ninefold completions`.

use std::io::{self, Write};

use clap_complete::Shell;

const EXAMPLES: &str = "\
Examples:
  source <(ninefold completions bash)
  ninefold completions fish > ~/.config/fish/completions/ninefold.fish";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> anyhow::Result<()> {
    // The generator panics if a write fails, so it is not given the pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "ninefold", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
