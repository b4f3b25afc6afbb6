//! The AI's levels, and how the lower ones err.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::game::Score;
use crate::games::GameKind;
use crate::names::named;
use crate::search::Line;

/// How well the built-in [`Ai`](crate::Ai) plays. Reads and prints in lower case.
///
/// The levels below `Max` are limited by depth and nodes, so they play alike on every machine.
/// They choose among the moves that look plausible from there. Every level takes a win in one, and
/// all but `Beginner` avoid a loss in one where they can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// For a first game.
    Beginner,
    /// Sees threats, but makes no plans.
    Easy,
    /// Looks a few moves ahead.
    Medium,
    /// Rarely errs.
    Hard,
    /// The engine's full strength, limited only by time.
    Max,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Level] =
        &[Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Max];

    /// The word for this level in commands and files.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Beginner => "beginner",
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Max => "max",
        }
    }

    /// `None` for `Max`.
    pub(super) fn handicap(self, game: GameKind) -> Option<Handicap> {
        let (depth, nodes, wobble, foresight) = match (game, self) {
            (_, Level::Max) => return None,
            (GameKind::Five, Level::Beginner) => (1, 100, 120.0, 1),
            (GameKind::Five, Level::Easy) => (1, 100, 70.0, 2),
            (GameKind::Five, Level::Medium) => (2, 2_000, 40.0, 4),
            (GameKind::Five, Level::Hard) => (5, 50_000, 10.0, 9),
            (GameKind::Ultimate, Level::Beginner) => (1, 100, 600.0, 1),
            (GameKind::Ultimate, Level::Easy) => (1, 100, 220.0, 2),
            (GameKind::Ultimate, Level::Medium) => (2, 2_000, 90.0, 4),
            (GameKind::Ultimate, Level::Hard) => (5, 50_000, 20.0, 9),
        };
        Some(Handicap { depth, nodes, wobble, foresight })
    }
}

named!(Level, "level");

/// What holds a level back.
#[derive(Clone, Copy, Debug)]
pub(super) struct Handicap {
    pub depth: u32,
    pub nodes: u64,
    /// A move that is estimated this much worse than another is chosen e times less often.
    wobble: f64,
    /// Wins and losses within this many plies are never overlooked.
    foresight: u32,
}

impl Handicap {
    /// How an overlooked win or loss seems, beside the best or worst move that is only estimated.
    const HUNCH: f64 = 150.0;

    /// The index of the line to play. `lines` are best first.
    pub fn choose<M: Copy>(&self, lines: &[Line<M>], rng: &mut Xoshiro256PlusPlus) -> usize {
        let seen = |plies: Option<u32>| plies.is_some_and(|plies| plies <= self.foresight);
        let plausible = lines.partition_point(|line| !seen(line.score().plies_to_loss()));
        if plausible == 0 || seen(lines[0].score().plies_to_win()) {
            return 0;
        }
        let estimates = || lines.iter().filter_map(|line| line.score().estimate());
        let (low, high) = (estimates().min().unwrap_or(0), estimates().max().unwrap_or(0));
        let seems = |score: Score| match score.estimate() {
            Some(estimate) => f64::from(estimate),
            None if score > Score::DRAW => f64::from(high) + Self::HUNCH,
            None if score < Score::DRAW => f64::from(low) - Self::HUNCH,
            None => 0.0,
        };
        let best = seems(lines[0].score());
        let weight = |line: &Line<M>| decay((best - seems(line.score())) / self.wobble);
        let mut ticket = rng.random::<f64>() * lines[..plausible].iter().map(weight).sum::<f64>();
        let drawn = lines[..plausible].iter().position(|line| {
            ticket -= weight(line);
            ticket < 0.0
        });
        drawn.unwrap_or(0)
    }
}

/// Nearly `exp(-x)`, from operations that round alike on every machine.
fn decay(x: f64) -> f64 {
    (0..5).fold((1.0 - x / 32.0).max(0.0), |power, _| power * power)
}
