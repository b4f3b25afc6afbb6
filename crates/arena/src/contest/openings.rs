//! Where the games of a pair begin.

use std::fmt;
use std::fs::File;
use std::io::BufReader;

use anyhow::{Context, Result};
use ninefold::{Deal, Grid, History, Rules};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::args::DealKind;
use super::book::{self, Opening, read_book};
use super::plan::Plan;
use crate::results::Record;

pub const DEFAULT_PLIES: usize = 4;
/// How often random plies may end the game before they count as too many.
const TRIES: usize = 10_000;

pub struct Openings<G: Grid> {
    pub seed: u64,
    source: Source<G>,
}

enum Source<G: Grid> {
    Random {
        empty: G,
        plies: usize,
    },
    Dealt(DealKind),
    /// Shuffled, so that short matches with different seeds play different lines.
    Listed {
        name: String,
        fingerprint: String,
        lines: Vec<Opening<G>>,
    },
}

impl<G: Grid> Openings<G> {
    pub fn new(plan: &Plan, seed: u64) -> Result<Self> {
        let options = plan.options;
        let source = match (&options.openings, G::IS_DEALT, options.plies) {
            (Some(path), ..) => {
                let file =
                    File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
                let (name, has_rules) = (path.display().to_string(), options.rules.is_some());
                let mut lines = read_book(BufReader::new(file), &name, plan.rules, has_rules)?;
                let fingerprint = book::fingerprint(&lines);
                lines.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
                let name = path.file_name().unwrap_or_default().display().to_string();
                Source::Listed { name, fingerprint, lines }
            }
            (None, true, None) => Source::Dealt(options.deal.unwrap_or(DealKind::Fair)),
            (None, _, plies) => {
                return Ok(Openings::random(plan.rules, plies.unwrap_or(DEFAULT_PLIES), seed));
            }
        };
        Ok(Openings { seed, source })
    }

    /// So many random plies from the empty board.
    pub fn random(rules: Rules, plies: usize, seed: u64) -> Self {
        Openings { seed, source: Source::Random { empty: G::empty(rules), plies } }
    }

    /// The pair's opening, and the source of all else that is random in it. Both depend on the seed
    /// and its number alone, whichever pairing or thread plays it.
    pub fn pick(&self, pair: u64) -> Result<(History<G>, Xoshiro256PlusPlus)> {
        let stream = Xoshiro256PlusPlus::seed_from_u64(self.seed).random::<u64>();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(stream ^ pair);
        let opening = match &self.source {
            Source::Random { empty, plies } => (0..TRIES)
                .find_map(|_| random_plies(*empty, *plies, &mut rng))
                .with_context(|| format!("{plies} random plies leave no game to play"))?,
            Source::Dealt(kind) => {
                let deal = if *kind == DealKind::Fair { Deal::fair() } else { Deal::any() };
                History::new(G::opening(Rules::default(), deal, rng.random()))
            }
            Source::Listed { lines, .. } => lines[(pair % lines.len() as u64) as usize].history(),
        };
        Ok((opening, rng))
    }

    /// That of a file of openings.
    pub fn fingerprint(&self) -> Option<&str> {
        let Source::Listed { fingerprint, .. } = &self.source else { return None };
        Some(fingerprint)
    }

    /// Whether a game with this seed came from the file of openings as it is now, if there is one.
    pub fn fit(&self, record: &Record) -> bool {
        match (self.fingerprint(), &record.openings_hash) {
            (None, _) => true,
            (Some(now), Some(then)) => now == then,
            // Release 1.0 wrote no fingerprint, so only the game's own opening can tell.
            (Some(_), None) => self.pick(record.pair).is_ok_and(|(opening, _)| {
                opening.start().fen() == record.start && words(&opening) == record.opening
            }),
        }
    }
}

/// The moves, as a record holds them.
pub fn words<G: Grid>(game: &History<G>) -> Vec<String> {
    game.moves().iter().map(ToString::to_string).collect()
}

impl<G: Grid> fmt::Display for Openings<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.source {
            Source::Random { plies: 0, .. } => f.write_str("no openings"),
            Source::Random { plies: 1, .. } => f.write_str("1 random ply"),
            Source::Random { plies, .. } => write!(f, "{plies} random plies"),
            Source::Dealt(DealKind::Fair) => f.write_str("fair deals"),
            Source::Dealt(DealKind::Any) => f.write_str("any deals"),
            Source::Listed { name, .. } => write!(f, "openings from {name}"),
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
