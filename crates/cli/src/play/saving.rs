//! Saving the game that is being played: by `save FILE`, and unasked for a person at a terminal.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ninefold::{AnyRecord, GameFile, GameId, ParseErrorKind, Relation, printable};

use crate::args::value;
use crate::terminal::{self, Dialogue, note, say};

/// The folder of the autosaves, in the user's data folder.
const AUTOSAVES: &str = "terminal";

/// What is known of the files that hold one game.
pub struct Saving {
    /// The game's id, or the one that it gets when it is saved.
    id: GameId,
    /// The game's index in each file, and the game as it was last read or written there.
    seen: HashMap<PathBuf, (usize, AnyRecord)>,
    /// The game when it began or was last saved, which needs no autosave.
    safe: AnyRecord,
    /// Whether the last autosave failed, with no save since.
    pub has_failed_autosave: bool,
}

impl Saving {
    pub fn new(game: AnyRecord) -> Saving {
        terminal::set_farewell(None);
        let id = game.id().unwrap_or_else(new_id);
        Saving { id, seen: HashMap::new(), safe: game, has_failed_autosave: false }
    }

    /// For the game at `index` in the file at `path`.
    pub fn resumed(game: &AnyRecord, path: &Path, index: usize) -> Saving {
        let seen = path.canonicalize().map(|path| (path, (index, game.clone())));
        Saving { seen: seen.into_iter().collect(), ..Saving::new(game.clone()) }
    }

    /// Saves `game` among the others in the file. If it is not there yet, the user is asked.
    pub fn save(&mut self, path: &Path, game: AnyRecord, dialogue: &mut Dialogue) -> Result<()> {
        let name = printable(path.display());
        let is_foreign = path.is_file() && self.seen_in(path).is_none();
        let old = is_foreign.then(|| ninefold_files::read_text(path)).transpose()?;
        let mut replaced = None;
        if let Some((question, yes)) = old.as_deref().and_then(|old| question(old, &game)) {
            let read = |line: &str| match line.to_lowercase().as_str() {
                "y" | "yes" => Ok(yes),
                "a" | "add" => Ok(Answer::Add),
                "" | "n" | "no" => Ok(Answer::No),
                _ => Err("type y or n"),
            };
            match dialogue.question(&format!("  {name} {question}: "), read)? {
                Some(Answer::Add) => {}
                Some(Answer::Replace) => replaced = old,
                Some(Answer::No) | None => return Ok(say("  Not saved.")?),
            }
        }
        let (number, games, relation) = self.write(path, game.clone(), replaced)?;
        (self.safe, self.has_failed_autosave) = (game, false);
        terminal::set_farewell(None);
        let place =
            if games > 1 { format!(", as game {number} of {games}") } else { String::new() };
        let remark = match relation {
            Some(Relation::Older) => " It has gone further there, and stays so.",
            Some(Relation::Forked) => " The other version of it is kept too.",
            _ => "",
        };
        // The game is saved, whether or not anybody reads that.
        let _ = say(format_args!("  Saved to {name}{place}.{remark}"));
        Ok(())
    }

    /// Saves `game` in a file of its own if it has changed, and leaves word of that for the end of
    /// the program. A failure is noted once, and the game goes on.
    pub fn autosave(&mut self, game: AnyRecord) {
        if game.find_in([&self.safe], Some(&self.safe)) == Some((0, Relation::Same)) {
            return;
        }
        let saved = self.write_autosave(game);
        if let (Err(error), false) = (&saved, self.has_failed_autosave) {
            note(format_args!("the autosave is not working: {error:#}. Use save FILE"));
        }
        self.has_failed_autosave = saved.is_err();
        terminal::set_farewell(saved.ok());
    }

    /// Gives the words that say how to come back to the game.
    fn write_autosave(&mut self, game: AnyRecord) -> Result<String> {
        let folder = ninefold_files::data_dir().context("there is no data folder")?.join(AUTOSAVES);
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let path = folder.join(format!("{}.txt", self.id));
        let (number, games, _) = self.write(&path, game, None)?;
        let path = printable(path.display());
        let path = if path.contains(' ') { format!("\"{path}\"") } else { path };
        let number = if games > 1 { format!(" --number {number}") } else { String::new() };
        Ok(format!(
            "The game was autosaved. To resume it:\n  ninefold play --resume {path}{number}"
        ))
    }

    /// Puts `game` into the file as it is now. What that holds is dropped only if it is still the
    /// text that the user agreed to have `replaced`. Gives the game's number, the number of games,
    /// and how it stood to its copy there.
    fn write(
        &mut self,
        path: &Path,
        game: AnyRecord,
        replaced: Option<String>,
    ) -> Result<(usize, usize, Option<Relation>)> {
        let seen = self.seen_in(path).map(|(index, game)| (*index, game));
        // Once it has forked in a file, it goes by another id there.
        let game = seen.and_then(|(_, seen)| seen.id()).into_iter().fold(game, AnyRecord::with_id);
        let new_id = if game.id().is_some() { new_id() } else { self.id };
        let mut written = None;
        ninefold_files::update(path, |old| {
            let old = old.filter(|old| !old.trim().is_empty() && Some(old) != replaced.as_ref());
            let seen = seen.filter(|_| old.is_some());
            let file = old.as_deref().map_or(Ok(GameFile::from(game.clone())), str::parse);
            let mut file =
                file.map_err(|error| format!("what it holds cannot be read: {error}"))?;
            let (index, relation) = file.store(game.clone(), seen, new_id);
            let game = game.with_id(file.games()[index].id().unwrap_or(new_id));
            written = Some(((index, game), (file.number_of(index), file.count(), relation)));
            ninefold_files::readable_over(
                &file,
                &old.filter(|_| seen.is_none()).unwrap_or_default(),
            )
        })?;
        let (seen, place) = written.expect("the update has run");
        self.seen.insert(path.canonicalize()?, seen);
        Ok(place)
    }

    fn seen_in(&self, path: &Path) -> Option<&(usize, AnyRecord)> {
        self.seen.get(&path.canonicalize().ok()?)
    }
}

pub fn new_id() -> GameId {
    GameId::new(value::random())
}

#[derive(Clone, Copy)]
enum Answer {
    Add,
    Replace,
    No,
}

/// What to ask before `game` goes into a file that holds `text`, and what a yes then means.
fn question(text: &str, game: &AnyRecord) -> Option<(String, Answer)> {
    Some(match text.parse::<GameFile>() {
        _ if text.trim().is_empty() => return None,
        Ok(file) if game.find_in(file.games(), None).is_some() => return None,
        Ok(file) if file.count() > 1 => {
            (format!("holds {} games. Add this one? [y/N]", file.count()), Answer::Add)
        }
        Ok(_) => ("holds another game. Replace it? [y/N/add]".to_owned(), Answer::Replace),
        Err(error) if error.kind() == ParseErrorKind::Syntax && !AnyRecord::is_record(text) => {
            ("already exists. Replace it? [y/N]".to_owned(), Answer::Replace)
        }
        // Damaged games are never replaced: the save will fail, and name the line.
        Err(_) => return None,
    })
}
