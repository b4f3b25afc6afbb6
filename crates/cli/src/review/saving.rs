//! `--write FILE`: saving the reviewed games, whatever has happened to the file meanwhile.

use std::path::Path;

use ninefold::{AnyRecord, GameFile};

/// Refuses before the long work a `target` that could not or should not be written.
pub fn check(source: &Path, target: &Path) -> anyhow::Result<()> {
    let [source_file, target_file] = [source, target].map(|path| path.canonicalize().ok());
    anyhow::ensure!(
        target_file.is_none() || target_file == source_file,
        "{target:?} already exists: --write takes a new file, or the one that is reviewed"
    );
    Ok(ninefold_files::check_writable(target)?)
}

/// The text to save, given the `present` text of the target. `file` was read from the text `read`,
/// and each of the `reviewed` games has its index in it. What another program has saved meanwhile
/// stays.
pub fn merged(
    present: Option<String>,
    read: &str,
    file: &GameFile,
    reviewed: Vec<(usize, AnyRecord)>,
) -> Result<String, String> {
    let mut saved = match present.filter(|present| present != read) {
        None => file.clone(),
        Some(text) if AnyRecord::is_record(&text) => {
            text.parse().map_err(|error| format!("it changed during the review: {error}"))?
        }
        Some(_) => return Err("it changed during the review, and holds no saved games".to_owned()),
    };
    for (index, game) in reviewed {
        let original = file.games().get(index);
        if saved.games().get(index) == original {
            saved.replace(index, game);
        } else if let Some((index, _)) = game.find_in(saved.games(), original) {
            saved.replace(index, saved.games()[index].clone().merged(&game));
        } else {
            saved.push(game);
        }
    }
    ninefold_files::readable(&saved).map_err(|cause| cause.to_string())
}
