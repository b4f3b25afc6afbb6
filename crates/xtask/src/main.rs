//! `cargo xtask`: builds and serves the web page, and packs a release.

mod archive;
mod dist;
mod look;
mod notices;
mod serve;
mod site;
mod tools;
mod wasm;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use clap::{Args, Parser};

use crate::tools::Tools;

/// Between them, these have every dependency that a desktop system needs.
const DESKTOPS: [&str; 3] =
    ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"];

/// Builds and serves Ninefold's web page, and packs a release. Each task installs the tools that it lacks.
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
    /// Build the page, and run ninefold-server with it, for live games and rooms
    Live {
        #[command(flatten)]
        build: Build,
        /// The server's flags, such as --lan
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        flags: Vec<OsString>,
    },
    /// Build the downloads of a release into target/dist. It needs Python 3
    Dist,
    /// Run clippy on the page, which is empty for any target but WebAssembly
    Clippy,
    /// Print the licence notices of all that is compiled into some packages
    Notices {
        /// The packages, such as ninefold-cli
        #[arg(required = true)]
        packages: Vec<String>,
        /// A target that they are built for. May be repeated
        #[arg(long = "target", value_name = "TARGET", default_values = DESKTOPS)]
        targets: Vec<String>,
    },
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
        Task::Live { build, flags } => {
            site::build(&Tools::find()?, build.dev)?;
            let mut cargo = Command::new(env!("CARGO"));
            cargo.args(["run", "--locked", "--package", "ninefold-server", "--features", "page"]);
            cargo.args((!build.dev).then_some("--release")).arg("--target-dir").arg(target());
            tools::run(cargo.arg("--").args(flags))?;
        }
        Task::Dist => println!("The downloads are in {}", dist::build(&Tools::find()?)?.display()),
        Task::Clippy => {
            let mut clippy = Tools::find()?.cargo("clippy", &wasm::PACKAGES);
            tools::run(clippy.args(["--", "-D", "warnings"]))?;
        }
        Task::Notices { packages, targets } => {
            print!("{}", notices::generate(&packages, &targets)?);
        }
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
