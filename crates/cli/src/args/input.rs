//! The games in a file, on standard input or in a link.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use ninefold::{AnyRecord, GameFile, GameKind, Notation, Parsed, Rules, Side, for_game, printable};

use super::advice::Given;
use super::value;
use crate::draw::{COLUMNS, shorten};
use crate::failure::usage;

/// `FILE`, and the options that say how to read it.
#[derive(clap::Args)]
pub struct InputArgs {
    /// A file of saved games or of moves, a link, or - for standard input
    pub file: Option<PathBuf>,

    /// The game of a bare list of moves
    #[arg(long, value_parser = value::game(), ignore_case = true)]
    pub game: Option<GameKind>,

    /// Its rules, if it is Ultimate [default: original]
    #[arg(long, value_parser = value::rules(), ignore_case = true)]
    pub rules: Option<Rules>,

    /// The position before its first move
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub position: Option<String>,

    /// What the numbers of its moves mean [default: ninefold]
    #[arg(long, value_parser = value::notation(), ignore_case = true)]
    pub notation: Option<Notation>,

    /// Take only this game of the file, counted from 1
    #[arg(long, value_name = "N", value_parser = value::games)]
    pub number: Option<u32>,
}

/// A text, and what to call it.
pub struct Input {
    pub name: String,
    pub text: String,
}

/// A file that exists outranks a link of the same name.
pub fn read_file(path: &Path) -> anyhow::Result<Input> {
    let given = path.to_string_lossy();
    let (name, text) = if path == "-" {
        let name = "standard input";
        (name.to_owned(), ninefold_files::read_text_from(io::stdin(), name)?)
    } else if (AnyRecord::is_link(&given) || given.contains("://")) && !path.exists() {
        ("the link".to_owned(), given.into_owned())
    } else {
        (printable(&given), ninefold_files::read_text(path)?)
    };
    anyhow::ensure!(!text.trim().is_empty(), "cannot read {name}: it is empty");
    Ok(Input { name, text })
}

impl Input {
    /// The index of the game with this `number`.
    pub fn index(&self, file: &GameFile, number: u32) -> anyhow::Result<usize> {
        let (name, games) = (&self.name, file.count());
        let index = file.index_of(number as usize);
        let index = index
            .ok_or_else(|| usage(format!("there is no game {number}: {name} holds {games}")))?;
        index.map_err(|error| anyhow!("cannot read game {number} of {name}: {error}"))
    }
}

impl InputArgs {
    /// The games of `input`. The user is yet to be [told](InputArgs::tell) of any notes.
    pub fn read(&self, input: &Input) -> anyhow::Result<Parsed<GameFile>> {
        self.game.map(|kind| super::rules_of(kind, self.rules)).transpose()?;
        let reader = super::reader(self.rules, self.notation).game(self.game);
        let read = match &self.position {
            Some(position) => {
                // By itself first, since a fault here is in the arguments and not in the file.
                reader
                    .read_from(position, "")
                    .map_err(|error| usage(self.given().explain(error)))?;
                reader.read_from(position, &input.text)
            }
            None => reader.read(&input.text),
        };
        read.map_err(|error| anyhow!("cannot read {}: {}", input.name, self.given().explain(error)))
    }

    pub fn tell(&self, read: &Parsed<GameFile>) {
        self.given().tell(read);
    }

    /// The indices of the games that are asked for.
    pub fn chosen(&self, input: &Input, file: &GameFile) -> anyhow::Result<std::ops::Range<usize>> {
        let index = self.number.map(|number| input.index(file, number)).transpose()?;
        Ok(index.map_or(0..file.games().len(), |index| index..index + 1))
    }

    fn given(&self) -> Given {
        Given { game: self.game, notation: self.notation, game_prefix: "--game" }
    }
}

/// A line by which a person can tell the game at `index` from the others.
pub fn listing(index: usize, game: &AnyRecord) -> String {
    let ([x, o], plies, ending) = for_game!(record in game => {
        (Side::BOTH.map(|side| record.name(side).to_string()), record.history().moves().len(), record.ending())
    });
    let result = match ending.map(|ending| ending.outcome().winner()) {
        Some(Some(side)) => format!("{side} won"),
        Some(None) => "drawn".to_owned(),
        None => "unfinished".to_owned(),
    };
    let [x, o] = [x, o].map(|name| shorten(&name, COLUMNS / 5));
    let plies = format!("{plies} {}", if plies == 1 { "ply" } else { "plies" });
    format!("{:>4}  {x} against {o}: {}, {plies}, {result}", index + 1, game.kind())
}
