//! Choosing the game of a file to go on with.

use std::path::Path;

use anyhow::Context;
use ninefold::{AnyRecord, GameFile, Reader};

use crate::args::{self, listing};
use crate::terminal::{Dialogue, note, say};

/// The most games that are listed, from the end of the file.
const LISTED: usize = 20;

/// The game with this `number`, or else the one that the user picks, and its index. It is `None`
/// if they pick none.
pub fn choose(
    path: &Path,
    number: Option<u32>,
    dialogue: &mut Dialogue,
) -> anyhow::Result<Option<(AnyRecord, usize)>> {
    // Standard input has the answers, so here `-` is a file like any other.
    let input = args::read_file(if path == "-" { Path::new("./-") } else { path })?;
    let read =
        Reader::new().read(&input.text).with_context(|| format!("cannot read {}", input.name))?;
    read.notes().iter().for_each(note);
    let file = read.into_value();
    let index = match number {
        Some(number) => Some(input.index(&file, number)?),
        None if file.count() == 1 => Some(0),
        None => ask(&input.name, &file, dialogue)?,
    };
    Ok(index.map(|index| (file.into_games().swap_remove(index), index)))
}

fn ask(name: &str, file: &GameFile, dialogue: &mut Dialogue) -> anyhow::Result<Option<usize>> {
    let (count, skipped) = (file.count(), file.games().len().saturating_sub(LISTED));
    say(format_args!(
        "{name} holds {count} games{}:",
        if skipped > 0 { ". The last are" } else { "" }
    ))?;
    let mut listed = file.games().iter().enumerate().skip(skipped);
    listed.try_for_each(|(index, game)| say(listing(file.number_of(index) - 1, game)))?;
    dialogue.question("  Game#: ", |line| {
        // With a zero first it is a move.
        let number = line.parse().ok().filter(|_| !line.starts_with('0'));
        match number.and_then(|number| file.index_of(number)) {
            Some(index) => index.map_err(|error| format!("that game is damaged: {error}")),
            None => Err(format!("type a number from 1 to {count}, or give --number")),
        }
    })
}
