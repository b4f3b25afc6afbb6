//! The AI's levels, and how the lower ones err.

use std::cmp::Ordering;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::game::{Game, Score};
use crate::games::Grid;
use crate::names::named;
use crate::search::Line;

/// How well an [`Ai`](crate::Ai) plays. Reads and prints in lower case, and stronger
/// levels compare as greater.
///
/// The levels below `Max` are limited by depth and nodes, so they play alike on every machine.
/// They choose among the moves that look plausible from there. Every level takes a win in one, and
/// all but `Beginner` avoid a loss in one where they can. Up to `Medium`, they do not keep sending
/// the opponent back to one board under [`Rules::Original`](crate::Rules::Original).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// For a first game.
    Beginner = 0,
    /// Sees threats, but makes no plans.
    Easy = 1,
    /// Thinks of your answer, but often misjudges it.
    Casual = 5,
    /// Looks a few moves ahead.
    Medium = 2,
    /// Rarely errs.
    Hard = 3,
    /// The engine's full strength, limited only by time.
    Max = 4,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Level] =
        &[Level::Beginner, Level::Easy, Level::Casual, Level::Medium, Level::Hard, Level::Max];

    /// The word for this level in commands and files.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Beginner => "beginner",
            Level::Easy => "easy",
            Level::Casual => "casual",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Max => "max",
        }
    }

    /// For any game, and `None` for `Max`. The game may see no threat at a glance, so a level
    /// searches as far as it is to foresee.
    pub(super) fn handicap<G: Game>(self) -> Option<Handicap<G>> {
        let (foresight, nodes, wobble) = match self {
            Level::Beginner => (1, 100, 600.0),
            Level::Easy => (2, 10_000, 220.0),
            Level::Casual => (3, 10_000, 170.0),
            Level::Medium => (4, 10_000, 90.0),
            Level::Hard => (9, 50_000, 20.0),
            Level::Max => return None,
        };
        Some(Handicap {
            depth: foresight,
            nodes,
            wobble,
            foresight,
            is_unfair: |_, _| false,
            stakes: |_| 1.0,
        })
    }

    /// For a built-in game. Its bounds see threats, so it needs less depth.
    pub(super) fn built_in_handicap<G: Grid>(self) -> Option<Handicap<G>> {
        let handicap = self.handicap()?;
        let (rank, depth, nodes) = match self {
            Level::Beginner => (0, 1, 100),
            Level::Easy => (1, 1, 100),
            Level::Casual => (2, 2, 2_000),
            Level::Medium => (3, 2, 2_000),
            _ => (4, 5, 50_000),
        };
        let wobble = G::WOBBLES.map_or(handicap.wobble, |wobbles| wobbles[rank]);
        let is_unfair = if self <= Level::Medium { G::springs_trap } else { handicap.is_unfair };
        Some(Handicap { depth, nodes, wobble, stakes: G::stakes, is_unfair, ..handicap })
    }
}

named!(Level, "level");

/// By strength, which the variants' numbers do not follow.
impl Ord for Level {
    fn cmp(&self, other: &Level) -> Ordering {
        let rank = |level| Level::ALL.iter().position(|listed| listed == level);
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Level) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// What holds a level back.
pub(super) struct Handicap<G: Game> {
    pub depth: u32,
    pub nodes: u64,
    /// A move that is estimated this much worse than another is chosen e times less often.
    wobble: f64,
    /// What `wobble` is multiplied by in a position.
    stakes: fn(&G) -> f64,
    /// Wins and losses within this many plies are never overlooked.
    foresight: u32,
    /// Moves that are played only to win or to avoid a loss within the foresight, or for want of others.
    is_unfair: fn(&G, G::Move) -> bool,
}

impl<G: Game> Handicap<G> {
    /// How an overlooked win or loss seems, beside the best or worst move that is only estimated.
    const HUNCH: f64 = 150.0;

    /// The index of the line to play. `lines` are best first.
    pub fn choose(
        &self,
        position: &G,
        lines: &[Line<G::Move>],
        rng: &mut Xoshiro256PlusPlus,
    ) -> usize {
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
        let is_fair = |&index: &usize| !(self.is_unfair)(position, lines[index].first_move());
        let mut choices: Vec<_> = (0..plausible).filter(is_fair).collect();
        if choices.is_empty() {
            choices.extend(0..plausible);
        }
        let best = seems(lines[choices[0]].score());
        let wobble = self.wobble * (self.stakes)(position);
        let weight = |&index: &usize| decay((best - seems(lines[index].score())) / wobble);
        let mut ticket = rng.random::<f64>() * choices.iter().map(weight).sum::<f64>();
        let drawn = choices.iter().find(|index| {
            ticket -= weight(index);
            ticket < 0.0
        });
        *drawn.unwrap_or(&choices[0])
    }
}

/// Nearly `exp(-x)`, from operations that round alike on every machine.
fn decay(x: f64) -> f64 {
    (0..5).fold((1.0 - x / 32.0).max(0.0), |power, _| power * power)
}
