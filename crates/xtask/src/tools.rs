//! The tools that build the page and the downloads. What is missing is installed, in `target/tools`
//! if possible.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{root, target};

pub const WASM: &str = "wasm32-unknown-unknown";
/// The release of Rust that is taken from conda-forge where rustup cannot add the target.
const CONDA_RUST: &str = "1.96.0";

/// What builds the wheel, and what links for an older Linux.
const PACKAGERS: [&str; 3] = [
    "maturin>=1.9.4,<2",
    "cargo-zigbuild==0.24.1; sys_platform == 'linux'",
    "ziglang==0.15.2; sys_platform == 'linux'",
];

pub struct Tools {
    /// Searched for programs before `PATH` is.
    folders: Vec<PathBuf>,
}

impl Tools {
    /// A Rust that compiles to WebAssembly.
    pub fn find() -> Result<Tools> {
        let mut tools = Tools { folders: vec![home().join("bin")] };
        if tools.has_target() {
            return Ok(tools);
        }
        let conda = home().join("rust");
        if !conda.exists() {
            eprintln!("Installing Rust's target {WASM}");
            if tools.try_run("rustup", &["target", "add", WASM]) && tools.has_target() {
                return Ok(tools);
            }
            let packages =
                ["rust", &format!("rust-std-{WASM}")].map(|it| format!("{it}={CONDA_RUST}"));
            let mut create = tools.command("micromamba");
            create.args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"]);
            if run(create.arg(&conda).args(packages)).is_err() {
                let _ = fs::remove_dir_all(&conda);
            }
        }
        tools.folders.push(conda.join("bin"));
        ensure!(
            tools.has_target(),
            "Rust's target {WASM} is missing, and neither rustup nor micromamba could install it. \
             Install Rust from https://rustup.rs, and run `rustup target add {WASM}`."
        );
        Ok(tools)
    }

    /// A Python environment with the [`PACKAGERS`].
    pub fn packagers() -> Result<Tools> {
        let (python, programs) =
            if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
        let environment = home().join("python");
        let programs = environment.join(programs);
        if !programs.join("pip").with_extension(env::consts::EXE_EXTENSION).exists() {
            let created = run(Command::new(python).args(["-m", "venv"]).arg(environment));
            created.context("the downloads are built with Python 3 and its module venv")?;
        }
        let quiet = ["install", "--quiet", "--disable-pip-version-check"];
        run(Command::new(programs.join("pip")).args(quiet).args(PACKAGERS))?;
        Ok(Tools { folders: vec![programs] })
    }

    /// The name of this system as a target of Rust.
    pub fn host(&self) -> Result<String> {
        let host = self.output("rustc", &["--print", "host-tuple"]).context("cannot run rustc")?;
        Ok(host.trim().to_owned())
    }

    /// A subcommand of cargo, on these packages and for WebAssembly.
    pub fn cargo(&self, subcommand: &str, packages: &[&str]) -> Command {
        let mut cargo = self.command("cargo");
        cargo.args([subcommand, "--locked", "--target", WASM]);
        cargo.args(packages.iter().flat_map(|package| ["--package", package]));
        cargo.arg("--target-dir").arg(target());
        cargo
    }

    /// The program must be of exactly the version of the library.
    pub fn wasm_bindgen(&self) -> Result<Command> {
        let lock = fs::read_to_string(root().join("Cargo.lock"))?;
        let version = locked_version(&lock, "wasm-bindgen").context("no wasm-bindgen is locked")?;
        let found = self.output("wasm-bindgen", &["--version"]).unwrap_or_default();
        if found.split_whitespace().nth(1) != Some(version) {
            eprintln!("Installing wasm-bindgen {version}, which takes a few minutes, once");
            let mut install = self.command("cargo");
            // Optimising it fully would take longer than it ever saves.
            install.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1");
            install.args(["install", "--bin", "wasm-bindgen"]);
            install.args(["wasm-bindgen-cli", "--version", version, "--root"]).arg(home());
            run(&mut install).with_context(|| {
                format!("install it with `cargo install wasm-bindgen-cli --version {version}`")
            })?;
        }
        Ok(self.command("wasm-bindgen"))
    }

    fn has_target(&self) -> bool {
        let folder = self.output("rustc", &["--print", "target-libdir", "--target", WASM]);
        folder.is_some_and(|folder| Path::new(folder.trim()).is_dir())
    }

    fn try_run(&self, program: &str, arguments: &[&str]) -> bool {
        run(self.command(program).args(arguments)).is_ok()
    }

    pub fn output(&self, program: &str, arguments: &[&str]) -> Option<String> {
        String::from_utf8(self.command(program).args(arguments).output().ok()?.stdout).ok()
    }

    pub fn command(&self, program: &str) -> Command {
        let inherited = env::var_os("PATH").unwrap_or_default();
        let folders = self.folders.iter().cloned().chain(env::split_paths(&inherited));
        let mut command = Command::new(program);
        command
            .current_dir(root())
            .env("PATH", env::join_paths(folders).unwrap_or(inherited.clone()));
        command
    }
}

pub fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}

fn home() -> PathBuf {
    target().join("tools")
}

/// The version that the text of a lock file gives a package.
fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    lock.lines().skip_while(|line| *line != name).nth(1)?.split('"').nth(1)
}

#[cfg(test)]
mod tests {
    use super::locked_version;

    #[test]
    fn a_version_is_that_of_the_exact_name() {
        let lock = "name = \"a-b\"\nversion = \"1.0.0\"\n\nname = \"a\"\r\nversion = \"0.2.3\"\r\n";
        assert_eq!(locked_version(lock, "a"), Some("0.2.3"));
        assert_eq!(locked_version(lock, "b"), None);
    }
}
