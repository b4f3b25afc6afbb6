//! The library's advice on a text, as options to give.

use ninefold::{GameKind, Notation, ParseError, Parsed, Reading};

use crate::terminal::note;

/// The options that were given, as far as advice need not repeat them.
#[derive(Clone, Copy)]
pub struct Given {
    pub game: Option<GameKind>,
    pub notation: Option<Notation>,
    /// What stands before the name of a game: an option, or a few words.
    pub game_prefix: &'static str,
}

impl Given {
    /// The error, and below it a line for each way to read all of the text.
    pub fn explain(self, error: ParseError) -> String {
        let ways: String =
            error.readings().iter().map(|&way| format!("\n  {}", self.options(way))).collect();
        if ways.is_empty() {
            return error.to_string();
        }
        format!("{}\nAll of it is legal with:{ways}", error.without_readings())
    }

    /// Prints the notes on a text. A notation that was asked for is not doubted.
    pub fn tell<T>(self, read: &Parsed<T>) {
        let mut notes = read.notes().to_vec();
        if let Some(suggestion) = read.suggestion() {
            // The last note says why.
            let why = notes
                .pop()
                .filter(|_| self.notation.is_none_or(|given| given == suggestion.notation()));
            let options = match (suggestion.notation(), suggestion.rules()) {
                (Notation::OneBased, _) | (_, None) => "--notation one-based".to_owned(),
                (_, Some(rules)) => format!("--rules {rules}"),
            };
            notes.extend(why.map(|why| format!("{why} (give {options})")));
        }
        notes.iter().for_each(note);
    }

    fn options(self, way: Reading) -> String {
        let is_other_game = self.game.map_or(way.rules().is_none(), |game| game != way.game());
        let options = [
            is_other_game.then(|| format!("{} {}", self.game_prefix, way.game())),
            (way.notation() != self.notation.unwrap_or_default())
                .then(|| format!("--notation {}", way.notation())),
            way.rules().map(|rules| format!("--rules {rules}")),
        ];
        options.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
