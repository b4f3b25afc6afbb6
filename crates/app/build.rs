//! Lists the catalogues in `locales/`, so that adding a language is adding a file.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let mut paths: Vec<_> = fs::read_dir("locales")?.flatten().map(|it| it.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "ftl"));
    paths.sort();

    let (mut languages, mut sources) = (String::new(), String::new());
    for path in paths {
        let tag = path.file_stem().unwrap_or_default().to_string_lossy();
        // The comments are for translators, so no visitor downloads them.
        let text = fs::read_to_string(&path)?;
        let lines = text.trim_start_matches('\u{feff}').lines().filter(|it| !it.starts_with('#'));
        let text: String = lines.flat_map(|line| [line, "\n"]).collect();
        let copy = out.join(&*tag).with_extension("ftl");
        languages += &format!("Language {{ tag: {tag:?}, name: {:?} }},", name(&path, &text)?);
        sources += &format!("include_str!({copy:?}),");
        fs::write(copy, text)?;
    }
    fs::write(out.join("languages.rs"), format!("&[{languages}]"))?;
    fs::write(out.join("sources.rs"), format!("&[{sources}]"))
}

/// What a catalogue calls its own language.
fn name<'a>(path: &Path, text: &'a str) -> io::Result<&'a str> {
    let mut messages = text.lines().filter_map(|line| line.split_once('='));
    let found = messages.find(|(id, _)| id.trim_end() == "language-name");
    let missing = || io::Error::other(format!("{} has no message language-name", path.display()));
    found.map(|(_, name)| name.trim()).ok_or_else(missing)
}
