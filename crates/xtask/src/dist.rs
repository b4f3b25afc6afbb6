//! The downloads of a release: this system's programs, the site and the wheel.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::archive::Archive;
use crate::site::{self, Files, read_folder, write_folder};
use crate::tools::{Tools, run};
use crate::{notices, root, target};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PROGRAMS: [&str; 4] = ["ninefold", "ninefold-gui", "ninefold-arena", "ninefold-server"];
const PACKAGES: [&str; 4] = ["ninefold-cli", "ninefold-gui", "ninefold-arena", "ninefold-server"];

/// On Linux, Zig links against this C library of 2012 in the place of the builder's own.
const GLIBC: &str = "2.17";
const IS_LINUX: bool = cfg!(target_os = "linux");

/// Returns their folder.
pub fn build(tools: &Tools) -> Result<PathBuf> {
    let packagers = Tools::packagers()?;
    let host = packagers.host()?;
    let site = read_folder(&site::build(tools, false)?)?;

    let mut files = programs(&packagers, &host)?;
    files.extend(papers(&host, &site)?);
    files.extend(manual()?);
    let folder = format!("ninefold-{VERSION}-{ARCH}-{OS}");
    let archive = Archive { folder: &folder, files: &files, programs: &PROGRAMS };
    let mut downloads = wheel(&packagers, &host)?;
    downloads.extend([match OS {
        "windows" => (format!("{folder}.zip"), archive.zip()?),
        _ => (format!("{folder}.tar.gz"), archive.tar_gz()?),
    }]);
    let folder = format!("ninefold-{VERSION}-site");
    let archive = Archive { folder: &folder, files: &site, programs: &[] };
    downloads.insert(format!("{folder}.zip"), archive.zip()?);
    downloads.insert("SHA256SUMS".to_owned(), checksums(&downloads).into());

    let dist = target().join("dist");
    write_folder(&dist, &downloads).with_context(|| format!("cannot write {}", dist.display()))?;
    Ok(dist)
}

/// The programs, with their man pages and completions.
fn programs(packagers: &Tools, host: &str) -> Result<Files> {
    let mut cargo = packagers.command("cargo");
    match IS_LINUX {
        true => cargo.args(["zigbuild", "--target", &format!("{host}.{GLIBC}")]),
        false => cargo.args(["build", "--target", host]),
    };
    // A Windows without Visual C++'s runtime could not start them.
    cargo.args(["--config", "target.'cfg(windows)'.rustflags=['-Ctarget-feature=+crt-static']"]);
    cargo.args(["--locked", "--profile", "shipped", "--features", "ninefold-server/page"]);
    cargo.args(PACKAGES.iter().flat_map(|package| ["--package", package]));
    run(cargo.arg("--target-dir").arg(target()))?;

    let (built, manuals) = (target().join(host).join("shipped"), tempfile::tempdir()?);
    let mut files = Files::new();
    for name in PROGRAMS.map(|name| format!("{name}{EXE_SUFFIX}")) {
        run(Command::new(built.join(&name)).env(ninefold_manuals::VARIABLE, manuals.path()))?;
        files.insert(name.clone(), fs::read(built.join(name))?);
    }
    files.extend(read_folder(manuals.path())?);
    Ok(files)
}

/// The read-me and the licences, those of the page inside the server included.
fn papers(host: &str, site: &Files) -> Result<Files> {
    let mut files = Files::from([
        (notices::FILE.to_owned(), notices::generate(&PACKAGES, &[host])?.into()),
        (format!("page/{}", notices::FILE), site[notices::FILE].clone()),
        ("page/OFL.txt".to_owned(), site["fonts/OFL.txt"].clone()),
    ]);
    for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
        files.insert(name.to_owned(), fs::read(root().join(name))?);
    }
    let mut files: Files =
        files.into_iter().map(|it| (format!("licenses/{}", it.0), it.1)).collect();
    let read_me = fs::read_to_string(root().join("packaging/README.txt"))?;
    files.insert("README.txt".to_owned(), read_me.replace("{{version}}", VERSION).into());
    Ok(files)
}

/// The manual, laid out as in the repository, so that the links between its pages hold.
fn manual() -> Result<Files> {
    let docs = read_folder(&root().join("docs"))?.into_iter();
    let mut files: Files = docs.map(|it| (format!("manual/docs/{}", it.0), it.1)).collect();
    for name in ["README.md", "CHANGELOG.md"] {
        files.insert(format!("manual/{name}"), fs::read(root().join(name))?);
    }
    Ok(files)
}

fn wheel(packagers: &Tools, host: &str) -> Result<Files> {
    let (mut maturin, wheels) = (packagers.command("maturin"), tempfile::tempdir()?);
    maturin.current_dir(root().join("crates/python"));
    maturin.args(["build", "--locked", "--profile", "shipped", "--target", host]);
    maturin.arg("--target-dir").arg(target()).arg("--out").arg(wheels.path());
    if IS_LINUX {
        let manylinux = format!("manylinux_{}", GLIBC.replace('.', "_"));
        maturin.args(["--zig", "--compatibility", &manylinux]);
        // Python ends a thread by unwinding it with the system's unwinder, which crashes in code
        // that is linked to Zig's.
        let unwinder = packagers.output("cc", &["-print-file-name=libgcc_s.so.1"]);
        let unwinder = unwinder.context("cannot run the C compiler")?;
        maturin.args(["--", "-Ccodegen-units=1", &format!("-Clink-arg={}", unwinder.trim())]);
    }
    run(&mut maturin)?;
    read_folder(wheels.path())
}

/// As `sha256sum --check` reads them.
fn checksums(files: &Files) -> String {
    let hex = |bytes| String::from_iter(Sha256::digest(bytes).iter().map(|it| format!("{it:02x}")));
    files.iter().map(|(name, bytes)| format!("{}  {name}\n", hex(bytes))).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn checksums_are_in_the_usual_format() {
        let empty = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";
        let files = super::Files::from([("a.zip".into(), Vec::new())]);
        assert_eq!(super::checksums(&files), format!("{empty}  a.zip\n"));
    }
}
