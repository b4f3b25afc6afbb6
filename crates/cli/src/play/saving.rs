//! `save FILE` at the prompt.

use std::path::{Path, PathBuf};

use crate::terminal::{Dialogue, complain, printable, say};

/// Remembers which file holds this game, since that one is replaced without asking.
#[derive(Default)]
pub struct Saving {
    own_file: Option<PathBuf>,
}

impl Saving {
    pub fn to(path: &Path) -> Saving {
        Saving { own_file: path.canonicalize().ok() }
    }

    /// A save that fails is reported, and is no error: the game goes on.
    pub fn save(&mut self, path: &Path, text: &str, dialogue: &mut Dialogue) -> anyhow::Result<()> {
        let name = printable(&path.to_string_lossy(), usize::MAX);
        let is_own = self.own_file.is_some() && self.own_file == path.canonicalize().ok();
        let saved = match ninefold_files::save_new(path, text) {
            Err(error) if error.already_exists() => {
                if !is_own && !confirm(&format!("{name} already exists. Replace it?"), dialogue)? {
                    return Ok(say("  Not saved.")?);
                }
                ninefold_files::save(path, text)
            }
            saved => saved,
        };
        match saved {
            Ok(()) => {
                *self = Saving::to(path);
                say(format_args!("  Saved to {name}."))?;
            }
            Err(error) => complain(error),
        }
        Ok(())
    }
}

fn confirm(question: &str, dialogue: &mut Dialogue) -> anyhow::Result<bool> {
    let answer = dialogue.ask(&format!("  {question} [y/N]: "))?;
    Ok(answer.is_some_and(|answer| matches!(answer.to_lowercase().as_str(), "y" | "yes")))
}
