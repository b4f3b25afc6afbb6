//! Putting the site together: the WebAssembly, the static files, the styles and the icons.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use ninefold_app::words::{self, Catalogue, Language};
use ninefold_app::{assets, msg, tr};
use sha2::{Digest, Sha256};

use crate::tools::{Tools, WASM};
use crate::{look, notices, root, target, wasm};

/// The contents of files, by their paths in the site.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Those in which `{{version}}` and the like are filled in. Each gets the hashes of those before it.
const TEMPLATES: [&str; 5] =
    ["site.js", "index.html", "manifest.json", "start.js", "service-worker.js"];

/// The networks that the engine leaves out.
const NETWORKS: [&str; 2] = ["standard.bin", "codingame.bin"];

/// Returns the site's folder.
pub fn build(tools: &Tools, dev: bool) -> Result<PathBuf> {
    let source = root().join("crates/web");
    let [mut files, unpacker, mut later] = wasm::compile(tools, dev)?;
    files.extend(unpacker);
    files.extend(read_folder(&source.join("static"))?);
    // In the order of their names, which is that of the cascade.
    let styles = read_folder(&source.join("styles"))?.into_values().flatten();
    files.insert("style.css".into(), look::colors().bytes().chain(styles).collect());
    files.extend(look::icons()?);
    later.extend(extras()?);
    let can_wait = |name: &str| ["worker.js", "icon-maskable.png", "fonts/OFL.txt"].contains(&name);
    later.extend(files.extract_if(.., |name, _| can_wait(name)));
    let mut names = Vec::from_iter(later.keys().cloned());
    // They are downloaded in this order, and the network may not last.
    names.sort_by_key(|name| !name.starts_with("engine") && name != "worker.js");
    files.extend(later);
    fill_in(&mut files, &names);

    let site = target().join("site");
    write_folder(&site, &files).with_context(|| format!("cannot write {}", site.display()))?;
    Ok(site)
}

/// The files that the page downloads only when it needs them, or after the first move.
fn extras() -> Result<Files> {
    let mut files: Files =
        assets::all().into_iter().map(|(name, bytes)| (name, bytes.to_vec())).collect();
    for name in NETWORKS {
        let weights = root().join("crates/engine/weights").join(name);
        files.insert(format!("networks/{name}"), fs::read(weights)?);
    }
    for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
        files.insert(format!("{name}.txt"), fs::read(root().join(name))?);
    }
    files.insert(notices::FILE.into(), notices::generate(&wasm::PACKAGES, &[WASM])?.into());
    Ok(files)
}

/// The version is a hash of all the files, so any change makes a new one.
fn fill_in(files: &mut Files, later: &[String]) {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let values = [
        ("version".to_owned(), format!("{:016x}", hasher.finish())),
        ("later".to_owned(), later.join(" ")),
        ("backdrop".to_owned(), look::backdrop()),
        ("description".to_owned(), tr!("page-description")),
        ("no-script".to_owned(), in_each_language(no_script).into_values().collect()),
        ("words".to_owned(), serde_json::json!(in_each_language(script_words)).to_string()),
    ];
    let fill =
        |text: String, (name, value): &(_, String)| text.replace(&format!("{{{{{name}}}}}"), value);
    let mut hashes: BTreeMap<_, _> = (files.iter())
        .filter(|(name, _)| !TEMPLATES.contains(&name.as_str()))
        .map(|(name, bytes)| (name.clone(), integrity(name, bytes)))
        .collect();
    for name in TEMPLATES {
        let Some(bytes) = files.get_mut(name) else { continue };
        let known = ("hashes".to_owned(), serde_json::json!(hashes).to_string());
        let text = String::from_utf8_lossy(bytes).into_owned();
        *bytes = values.iter().chain([&known]).fold(text, fill).into();
        hashes.insert(name.to_owned(), integrity(name, bytes));
    }
}

/// What `say` gives in each language, by its tag.
fn in_each_language<T>(say: fn() -> T) -> BTreeMap<&'static str, T> {
    let one = |language: &Language| {
        language.built_in().install();
        (language.tag, say())
    };
    let all = Language::ALL.iter().map(one).collect();
    Catalogue::default().install();
    all
}

fn no_script() -> String {
    format!(r#"<p lang="{}">{}</p>"#, words::language().tag, tr!("page-needs-script"))
}

/// What the page must say with no WebAssembly running, by id. Its script fills in the `{}`.
fn script_words() -> BTreeMap<String, String> {
    let (cause, file) = ("{}", "{}");
    let messages = [
        msg!("page-new-version"),
        msg!("page-reload"),
        msg!("page-later"),
        msg!("page-stopped", cause),
        msg!("page-not-started", cause),
        msg!("page-file-missing", file),
        msg!("page-needs-host"),
        msg!("page-too-new", cause),
    ];
    messages.into_iter().map(|message| (message.id, message.text)).collect()
}

/// A file's hash as `fetch` checks it. The file that a server answers in its own way gets none.
fn integrity(name: &str, bytes: &[u8]) -> String {
    match name {
        "has-server.json" => String::new(),
        _ => format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes))),
    }
}

pub fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let entry = entry?;
        let (name, path) = (entry.file_name().display().to_string(), entry.path());
        if name.starts_with('.') {
            // An editor's or a file manager's, which a host might refuse to serve.
        } else if path.is_dir() {
            let inner = read_folder(&path)?.into_iter();
            files.extend(inner.map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        } else {
            files.insert(name, fs::read(path)?);
        }
    }
    Ok(files)
}

pub fn write_folder(folder: &Path, files: &Files) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::{Files, fill_in};

    fn service_worker(style: &str) -> String {
        let files =
            [("index.html", ""), ("service-worker.js", "{{hashes}} {{version}}"), ("a.css", style)];
        let mut files = Files::from(files.map(|(name, text)| (name.into(), text.into())));
        fill_in(&mut files, &[]);
        String::from_utf8(files.remove("service-worker.js").unwrap()).unwrap()
    }

    #[test]
    fn the_service_worker_lists_the_files_and_changes_with_them() {
        let empty = "sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=";
        let listed = format!(r#"{{"a.css":"{empty}","index.html":"{empty}"}} "#);
        assert!(service_worker("").starts_with(&listed));
        assert_eq!(service_worker("old"), service_worker("old"));
        assert_ne!(service_worker("old"), service_worker("new"));
    }
}
