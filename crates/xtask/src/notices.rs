//! The licence notices of the Rust packages that are compiled into an artefact.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::root;

/// What the file is called in every artefact.
pub const FILE: &str = "LICENSE-THIRD-PARTY.txt";

const HEADING: &str = "\
Ninefold is under the MIT licence or the Apache License 2.0, at your option, and so is Rust's
standard library (copyright The Rust Project Contributors). It is built with the packages below.
The source of each is at https://crates.io/crates/NAME/VERSION, and none has been changed.
Where a package offers MIT among other licences, it is used under MIT.

`cargo xtask notices` generates this file.
";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    authors: Vec<String>,
    license: Option<String>,
    /// The workspace's own packages have none.
    source: Option<String>,
    manifest_path: PathBuf,
}

/// The notices for some packages of the workspace, with all their features, on these targets.
pub fn generate(packages: &[impl AsRef<str>], targets: &[impl AsRef<str>]) -> Result<String> {
    let mut tree = cargo("tree");
    tree.args(["--edges", "normal,no-proc-macro", "--prefix", "none", "--format", "{p}"]);
    tree.args(packages.iter().flat_map(|package| ["--package", package.as_ref()]));
    tree.args(targets.iter().flat_map(|target| ["--target", target.as_ref()]));
    let tree = output(&mut tree)?;
    let used: BTreeSet<_> =
        tree.lines().map(|line| Vec::from_iter(line.split(' ').take(2))).collect();

    let mut metadata = cargo("metadata");
    metadata.args(["--format-version", "1"]);
    metadata.args(targets.iter().flat_map(|target| ["--filter-platform", target.as_ref()]));
    let Metadata { packages } = serde_json::from_str(&output(&mut metadata)?)?;

    let mut users = BTreeMap::<String, BTreeSet<String>>::new();
    for package in packages {
        let Package { name, version, license, source, .. } = &package;
        if !used.contains(&vec![name.as_str(), &format!("v{version}")]) {
            continue;
        }
        if source.is_some() {
            let title = format!("{name} {version} ({})", license.as_deref().unwrap_or("see below"));
            users.entry(package.notice()?).or_default().insert(title);
        }
        for text in package.texts("fonts", |name| name.ends_with(".TXT"))?.into_values() {
            users.entry(text).or_default().insert(format!("A font in {name} {version}"));
        }
    }
    let sections: BTreeMap<_, _> =
        users.into_iter().map(|(text, titles)| (Vec::from_iter(titles).join("\n"), text)).collect();
    let rule = "=".repeat(80);
    let section = |(titles, text)| format!("\n{rule}\n{titles}\n{rule}\n\n{text}\n");
    Ok([HEADING.to_owned()].into_iter().chain(sections.into_iter().map(section)).collect())
}

impl Package {
    /// Its licence files, or the standard text if it was published with none.
    fn notice(&self) -> Result<String> {
        let is_notice =
            |name: &str| ["LICEN", "COPY", "NOTICE"].iter().any(|it| name.starts_with(it));
        let mut files = self.texts("", is_notice)?;
        let licence = self.license.as_deref().unwrap_or_default();
        if offers_mit(licence) && files.keys().any(|name| name.contains("MIT")) {
            files.retain(|name, _| name.contains("MIT") || !name.starts_with("LICEN"));
        }
        if files.is_empty() {
            return self.standard_notice(licence);
        }
        Ok(Vec::from_iter(files.into_values()).join("\n\n"))
    }

    /// The wanted files in one of its folders, if it has that, by their names in capitals.
    fn texts(&self, folder: &str, is_wanted: fn(&str) -> bool) -> Result<BTreeMap<String, String>> {
        let mut texts = BTreeMap::new();
        for entry in fs::read_dir(self.manifest_path.with_file_name(folder)).into_iter().flatten() {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().to_uppercase();
            if is_wanted(&name) && entry.path().is_file() {
                let text = String::from_utf8_lossy(&fs::read(entry.path())?).into_owned();
                let lines = Vec::from_iter(text.lines().map(str::trim_end));
                texts.insert(name, lines.join("\n").trim().to_owned());
            }
        }
        Ok(texts)
    }

    fn standard_notice(&self, licence: &str) -> Result<String> {
        let name = &self.name;
        let holders = match self.authors.is_empty() {
            true => format!("the authors of {name}"),
            false => self.authors.join(", "),
        };
        let (file, beginning) = match licence {
            _ if offers_mit(licence) => ("LICENSE-MIT", "Permission is"),
            "Apache-2.0" => ("LICENSE-APACHE", "Apache License"),
            "" => anyhow::bail!("{name} names no licence"),
            _ => return Ok(format!("Copyright {holders}\n\nSee https://spdx.org/licenses/.")),
        };
        let text = fs::read_to_string(root().join(file))?.replace('\r', "");
        let terms = &text[text.find(beginning).with_context(|| format!("{file} has changed"))?..];
        Ok(format!("Copyright {holders}\n\n{}", terms.trim_end()))
    }
}

/// Whether MIT alone meets this SPDX expression.
fn offers_mit(licence: &str) -> bool {
    !licence.contains(" AND ") && licence.split([' ', '/', '(', ')']).any(|word| word == "MIT")
}

fn cargo(subcommand: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).args([subcommand, "--locked", "--all-features"]);
    cargo
}

fn output(cargo: &mut Command) -> Result<String> {
    let output = cargo.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "cargo cannot list the dependencies");
    Ok(String::from_utf8(output.stdout)?)
}

#[cfg(test)]
mod tests {
    use super::offers_mit;

    #[test]
    fn mit_is_chosen_only_where_it_is_enough() {
        for licence in ["MIT", "Apache-2.0 OR MIT", "MIT/Apache-2.0", "(Unlicense OR MIT)"] {
            assert!(offers_mit(licence), "{licence}");
        }
        for licence in ["MPL-2.0", "MIT-0", "(Apache-2.0 OR MIT) AND BSD-3-Clause"] {
            assert!(!offers_mit(licence), "{licence}");
        }
    }
}
