//! A table's file, which `docs/openings.md` describes.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Openings, PlayedOut};
use crate::game::{Game, History, Outcome, Side};
use crate::games::{Rules, Ultimate, UltimateMove};

const KIND: &str = "ninefold openings";
const VERSION: u32 = 1;

/// The first of the characters that end a game. It follows the digits.
const FIRST_ENDING: u8 = b':';
const OUTCOMES: [Outcome; 3] = [Outcome::Win(Side::X), Outcome::Draw, Outcome::Win(Side::O)];
/// A game that shares fewer plies with the one before it begins a line.
const SHARED_IN_LINE: usize = 3;

/// Why a text is no table of openings, or why two tables cannot be merged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpeningsError {
    /// The text does not begin as a table does.
    #[error("it is not a table of openings")]
    NotATable,
    /// The version of the table's format.
    #[error("it has version {0} of the format, and this release reads version {VERSION}")]
    Version(u32),
    /// The number of the first game that cannot be read, from 1.
    #[error("it is damaged or cut off at game {0}")]
    Damaged(usize),
    /// The rules of the other table, and of this one.
    #[error("its games are under {0} rules, not {1}")]
    Rules(Rules, Rules),
    /// The nodes of the other table, and of this one.
    #[error("its games search {0} nodes a move, not {1}")]
    Nodes(u64, u64),
}

impl fmt::Display for Openings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Openings { rules, nodes, games } = self;
        writeln!(f, "{KIND} {VERSION}\nrules {rules}\nnodes {nodes}\ngames {}", games.len())?;
        let mut shared = 0;
        for (index, PlayedOut { opening, outcome }) in games.iter().enumerate() {
            let mut position = Ultimate::new(*rules);
            for (ply, &mv) in opening.iter().enumerate() {
                if ply >= shared {
                    let cells = [mv.board(), mv.square()];
                    let written = &cells[usize::from(position.target().is_some())..];
                    written
                        .iter()
                        .try_for_each(|&cell| f.write_char((b'0' + cell as u8).into()))?;
                }
                position = position.play_unchecked(mv);
            }
            let next = games.get(index + 1).map_or(&[][..], |next| &next.opening);
            shared = opening.iter().zip(next).take_while(|(own, next)| own == next).count();
            let outcome = OUTCOMES.iter().take_while(|&it| it != outcome).count();
            f.write_char((FIRST_ENDING + (OUTCOMES.len() * shared + outcome) as u8).into())?;
            if shared < SHARED_IN_LINE {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}

impl FromStr for Openings {
    type Err = OpeningsError;

    fn from_str(text: &str) -> Result<Openings, OpeningsError> {
        let mut lines = text.lines();
        match field(&mut lines, KIND)? {
            VERSION => {}
            other => return Err(OpeningsError::Version(other)),
        }
        let mut table = Openings::new(field(&mut lines, "rules")?, field(&mut lines, "nodes")?);
        let count: usize = field(&mut lines, "games")?;
        let mut symbols = lines.flat_map(str::bytes).peekable();
        let mut line = History::new(Ultimate::new(table.rules));
        while table.games.len() < count || symbols.peek().is_some() {
            let follows = |game: &PlayedOut| {
                let last = table.games.last().map(|last| &last.opening);
                last.is_none_or(|last| *last < game.opening && !game.opening.starts_with(last))
            };
            match next_game(&mut symbols, &mut line).filter(follows) {
                Some(game) if table.games.len() < count => table.games.push(game),
                _ => return Err(OpeningsError::Damaged(table.games.len() + 1)),
            }
        }
        Ok(table)
    }
}

/// The value in the next line of the head, which must have this name.
fn field<T: FromStr>(lines: &mut std::str::Lines, name: &str) -> Result<T, OpeningsError> {
    let value = lines.next().and_then(|line| line.strip_prefix(name)?.trim().parse().ok());
    value.ok_or(OpeningsError::NotATable)
}

/// Reads the game that begins with `line`, and leaves there what the next one shares with it.
fn next_game(
    symbols: &mut impl Iterator<Item = u8>,
    line: &mut History<Ultimate>,
) -> Option<PlayedOut> {
    let digit = |symbol: u8| symbol.checked_sub(b'0').map(usize::from);
    let ending = loop {
        let symbol = symbols.next()?;
        if let Some(ending) = symbol.checked_sub(FIRST_ENDING) {
            break usize::from(ending);
        }
        let mv = match line.position().target() {
            Some(board) => UltimateMove::new(board, digit(symbol)?),
            None => UltimateMove::new(digit(symbol)?, digit(symbols.next()?)?),
        };
        line.play(mv?).ok()?;
    };
    let (opening, shared) = (line.moves().to_vec(), ending / OUTCOMES.len());
    let fits = (shared + 1..=Openings::MAX_PLIES).contains(&opening.len());
    let is_open = line.position().outcome().is_none();
    (shared..opening.len()).for_each(|_| _ = line.undo());
    (fits && is_open).then_some(PlayedOut { opening, outcome: OUTCOMES[ending % OUTCOMES.len()] })
}
