//! `cargo xtask`: builds and serves the web page.

mod look;
mod serve;
mod site;
mod tools;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, Parser};

use crate::tools::Tools;

/// Builds and serves Ninefold's web page. Both install the tools that they lack.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the page into target/site, which any static host can serve
    Site(Build),
    /// Build the page, and serve it to this computer
    Serve {
        #[command(flatten)]
        build: Build,
        /// The port on 127.0.0.1, or 0 for any free one
        #[arg(long, default_value_t = serve::PORT)]
        port: u16,
    },
    /// Run clippy on the page, which is empty for any target but WebAssembly
    Clippy,
}

#[derive(Args)]
struct Build {
    /// Build quickly, for development. The page is then larger and slower
    #[arg(long)]
    dev: bool,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Site(build) => {
            println!("The page is in {}", site::build(&Tools::find()?, build.dev)?.display());
        }
        Task::Serve { build, port } => {
            // A port that is taken should not come to light only after the build.
            let server = serve::bind(port)?;
            let site = site::build(&Tools::find()?, build.dev)?;
            println!("The page is at http://{}/ until you press Ctrl+C.", server.server_addr());
            serve::run(&server, &site);
        }
        Task::Clippy => tools::run(Tools::find()?.cargo("clippy").args(["--", "-D", "warnings"]))?,
    }
    Ok(())
}

/// The root of the workspace.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("the crate is in crates/")
}

/// Where all that is built or installed goes.
fn target() -> PathBuf {
    root().join("target")
}
