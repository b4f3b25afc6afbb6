//! Putting the site together: the WebAssembly, the static files, the styles and the icons.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ninefold_app::{assets, msg};

use crate::tools::{Tools, WASM, run};
use crate::{look, root, target};

/// The contents of files, by their paths in the site.
type Files = BTreeMap<String, Vec<u8>>;

/// Those in which `{{version}}`, `{{files}}`, `{{backdrop}}` and the ids of messages are filled in.
const TEMPLATES: [&str; 4] = ["index.html", "manifest.json", "service-worker.js", "start.js"];

/// Returns the site's folder.
pub fn build(tools: &Tools, dev: bool) -> Result<PathBuf> {
    let source = root().join("crates/web");
    let mut files = compile(tools, dev)?;
    files.extend(read_folder(&source.join("static"))?);
    // In the order of their names, which is that of the cascade.
    let styles = read_folder(&source.join("styles"))?.into_values().flatten();
    files.insert("style.css".into(), look::colors().bytes().chain(styles).collect());
    files.extend(look::icons()?);
    files.extend(assets::all().into_iter().map(|(name, bytes)| (name, bytes.to_vec())));
    fill_in(&mut files);

    let site = target().join("site");
    write_folder(&site, &files).with_context(|| format!("cannot write {}", site.display()))?;
    Ok(site)
}

/// The WebAssembly and its bindings.
fn compile(tools: &Tools, dev: bool) -> Result<Files> {
    let (profile, folder) = if dev { ("dev", "debug") } else { ("page", "page") };
    let mut bind = tools.wasm_bindgen()?;
    run(tools.cargo("build").args(["--profile", profile]))?;
    let built = target().join(WASM).join(folder);
    let bound = built.join("bound");
    // A classic script, unlike a module, can be joined to another to make a worker's script.
    bind.args(["--target", "no-modules", "--no-typescript", "--out-name", "ninefold", "--out-dir"]);
    bind.arg(&bound).arg("--remove-producers-section");
    run(bind.args((!dev).then_some("--remove-name-section")).arg(built.join("ninefold_web.wasm")))?;
    read_folder(&bound)
}

/// The version is a hash of all the files, so any change makes a new one.
fn fill_in(files: &mut Files) {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let kept = files.keys().filter(|name| *name != "service-worker.js");
    let kept: Vec<_> = kept.map(|name| name.replace("index.html", "./")).collect();
    let mut values = vec![
        ("version".to_owned(), format!("{:016x}", hasher.finish())),
        ("files".to_owned(), kept.join(" ")),
        ("backdrop".to_owned(), look::backdrop()),
    ];
    // What the page must say with no WebAssembly running. Its script puts in the cause.
    let cause = "{cause}";
    let messages = [
        msg!("page-description"),
        msg!("page-needs-script"),
        msg!("page-new-version"),
        msg!("page-reload"),
        msg!("page-later"),
        msg!("page-stopped", cause),
        msg!("page-not-started", cause),
        msg!("page-too-new", cause),
    ];
    values.extend(messages.map(|message| (message.id, message.text)));
    for (_, bytes) in files.iter_mut().filter(|(name, _)| TEMPLATES.contains(&name.as_str())) {
        let text = String::from_utf8_lossy(bytes).into_owned();
        let fill = |text: String, (name, value): &(_, String)| {
            text.replace(&format!("{{{{{name}}}}}"), value)
        };
        *bytes = values.iter().fold(text, fill).into();
    }
}

fn read_folder(folder: &Path) -> Result<Files> {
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

fn write_folder(folder: &Path, files: &Files) -> Result<()> {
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
            [("index.html", ""), ("service-worker.js", "{{files}} {{version}}"), ("a.css", style)];
        let mut files = Files::from(files.map(|(name, text)| (name.into(), text.into())));
        fill_in(&mut files);
        String::from_utf8(files.remove("service-worker.js").unwrap()).unwrap()
    }

    #[test]
    fn the_service_worker_lists_the_files_and_changes_with_them() {
        assert!(service_worker("old").starts_with("a.css ./ "));
        assert_eq!(service_worker("old"), service_worker("old"));
        assert_ne!(service_worker("old"), service_worker("new"));
    }
}
