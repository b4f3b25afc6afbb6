//! `save FILE` at the prompt.

use std::path::{Path, PathBuf};

use ninefold::{AnyRecord, GameFile};

use crate::terminal::{Dialogue, complain, printable, say};

/// Remembers which file holds this game, since there it is replaced without asking.
#[derive(Default)]
pub struct Saving {
    /// The file, and the game as it was last seen in it, with its index.
    own: Option<(PathBuf, AnyRecord, usize)>,
}

impl Saving {
    pub fn to(path: &Path, game: AnyRecord, index: usize) -> Saving {
        Saving { own: path.canonicalize().ok().map(|path| (path, game, index)) }
    }

    /// A save that fails is reported, and is no error: the game goes on. The other games of a file
    /// are kept, as they are now.
    pub fn save(
        &mut self,
        path: &Path,
        game: AnyRecord,
        dialogue: &mut Dialogue,
    ) -> anyhow::Result<()> {
        let name = printable(&path.to_string_lossy(), usize::MAX);
        let mut place = (0, 1);
        let saved = match ninefold_files::save_new(path, &game.to_string()) {
            Err(error) if error.already_exists() => {
                let Some((file, index)) = self.merge(path, &name, &game, dialogue)? else {
                    return Ok(say("  Not saved.")?);
                };
                place = (index, file.games().len());
                ninefold_files::save(path, &file.to_string())
            }
            saved => saved,
        };
        match (saved, place) {
            (Err(error), _) => complain(error),
            (Ok(()), (index, games)) => {
                *self = Saving::to(path, game, index);
                let number = (games > 1).then(|| format!(", as game {} of {games}", index + 1));
                say(format_args!("  Saved to {name}{}.", number.unwrap_or_default()))?;
            }
        }
        Ok(())
    }

    /// What a file that exists is to hold, and the index of `game` in that, if the user agrees.
    fn merge(
        &self,
        path: &Path,
        name: &str,
        game: &AnyRecord,
        dialogue: &mut Dialogue,
    ) -> anyhow::Result<Option<(GameFile, usize)>> {
        let old =
            ninefold_files::read_text(path).ok().and_then(|text| text.parse::<GameFile>().ok());
        let own = self
            .own
            .as_ref()
            .filter(|(own, ..)| path.canonicalize().is_ok_and(|path| path == *own));
        // The file may have been edited since, so the game is looked for.
        let found = own.zip(old.as_ref()).and_then(|((_, seen, index), old)| {
            let at_index = (old.games().get(*index) == Some(seen)).then_some(*index);
            at_index.or_else(|| old.games().iter().position(|game| game == seen))
        });
        let (mut file, index, question) = match (old, found) {
            (Some(old), Some(index)) => (old, index, None),
            (Some(old), None) if old.games().len() > 1 => {
                let count = old.games().len();
                (old, count, Some(format!("{name} holds {count} games. Add this one?")))
            }
            _ => (game.clone().into(), 0, Some(format!("{name} already exists. Replace it?"))),
        };
        file.replace(index, game.clone());
        let agreed = question.map_or(Ok(true), |question| confirm(&question, dialogue))?;
        Ok(agreed.then_some((file, index)))
    }
}

fn confirm(question: &str, dialogue: &mut Dialogue) -> anyhow::Result<bool> {
    let answer = dialogue.ask(&format!("  {question} [y/N]: "))?;
    Ok(answer.is_some_and(|answer| matches!(answer.to_lowercase().as_str(), "y" | "yes")))
}
