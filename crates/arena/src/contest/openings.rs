//! Where the games of a pair begin.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ninefold::{Deal, GameKind, Grid, History, Reader, Rules};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::args::{Args, DealKind};

const DEFAULT_PLIES: usize = 4;
/// How often random plies may end the game before they count as too many.
const TRIES: usize = 10_000;

pub enum Openings<G: Grid> {
    Random {
        empty: G,
        plies: usize,
    },
    Dealt(DealKind),
    /// Shuffled, so that short matches with different seeds play different lines.
    Listed {
        name: String,
        lines: Vec<History<G>>,
    },
}

impl<G: Grid> Openings<G> {
    pub fn new(args: &Args, seed: u64) -> Result<Self> {
        if let Some(path) = &args.openings {
            let mut lines = read(path, args.rules())?;
            lines.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
            let name = path.file_name().unwrap_or_default().display().to_string();
            return Ok(Openings::Listed { name, lines });
        }
        Ok(match (G::KIND, args.plies) {
            (GameKind::Five, None) => Openings::Dealt(args.deal.unwrap_or(DealKind::Fair)),
            (_, plies) => Openings::Random {
                empty: G::empty(args.rules()),
                plies: plies.unwrap_or(DEFAULT_PLIES),
            },
        })
    }

    pub fn pick(&self, pair: u64, rng: &mut Xoshiro256PlusPlus) -> Result<History<G>> {
        match self {
            Openings::Random { empty, plies } => (0..TRIES)
                .find_map(|_| random_plies(*empty, *plies, rng))
                .with_context(|| format!("{plies} random plies leave no game to play")),
            Openings::Dealt(kind) => {
                let deal = if *kind == DealKind::Fair { Deal::fair() } else { Deal::any() };
                Ok(History::new(G::opening(Rules::default(), deal, rng.random())))
            }
            Openings::Listed { lines, .. } => {
                Ok(lines[(pair % lines.len() as u64) as usize].clone())
            }
        }
    }
}

impl<G: Grid> fmt::Display for Openings<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Openings::Random { plies: 0, .. } => f.write_str("no openings"),
            Openings::Random { plies: 1, .. } => f.write_str("1 random ply"),
            Openings::Random { plies, .. } => write!(f, "{plies} random plies"),
            Openings::Dealt(DealKind::Fair) => f.write_str("fair deals"),
            Openings::Dealt(DealKind::Any) => f.write_str("any deals"),
            Openings::Listed { name, .. } => write!(f, "openings from {name}"),
        }
    }
}

/// `None` if the plies end the game.
fn random_plies<G: Grid>(
    empty: G,
    plies: usize,
    rng: &mut Xoshiro256PlusPlus,
) -> Option<History<G>> {
    let mut opening = History::new(empty);
    for _ in 0..plies {
        opening.play(opening.position().legal_moves().choose(rng)?).ok()?;
    }
    opening.position().outcome().is_none().then_some(opening)
}

fn read<G: Grid>(path: &Path, rules: Rules) -> Result<Vec<History<G>>> {
    let text = ninefold_files::read_text(path)?;
    let lines = (1..).zip(text.lines().map(str::trim));
    let openings = lines
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        .map(|(number, line)| {
            parse(line, rules).with_context(|| format!("{}, line {number}", path.display()))
        })
        .collect::<Result<Vec<_>>>()?;
    ensure!(!openings.is_empty(), "{} holds no opening", path.display());
    Ok(openings)
}

fn parse<G: Grid>(line: &str, rules: Rules) -> Result<History<G>> {
    let opening = Reader::new().rules(rules).pasted::<G>(line)?.into_value();
    ensure!(opening.position().outcome().is_none(), "the game is already over");
    Ok(opening)
}
