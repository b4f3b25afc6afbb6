//! The person's rating in one game and rule set, from their games against the levels.

use ninefold::{GameId, Level};

use crate::library::{Entry, Library};
use crate::records::Variant;

/// A newcomer's rating, which is nearest to that of `easy`.
const START: f64 = 600.0;
const FLOOR: f64 = 100.0;
/// The standard deviation of a rating: at the start, and the least that it shrinks to.
const DEVIATIONS: (f64, f64) = (350.0, 80.0);
/// A rating from fewer games is provisional.
const SETTLED: usize = 5;

/// The levels that have a rating, with that rating, weakest first.
pub(crate) fn rated_levels((game, rules): Variant) -> Vec<(Level, f64)> {
    let rated = |&level: &Level| Some((level, level.rating(game, rules.unwrap_or_default())?));
    Level::ALL.iter().filter_map(rated).collect()
}

pub(crate) struct Rating {
    pub variant: Variant,
    /// At the start, and after each game.
    pub history: Vec<f64>,
    /// The rated games, in the order in which they began.
    games: Vec<GameId>,
}

impl Rating {
    /// By Glicko's rule, against opponents whose ratings are certain.
    pub fn of(library: &Library, variant: Variant) -> Rating {
        const SLOPE: f64 = std::f64::consts::LN_10 / 400.0;
        let (mut rating, mut variance) = (START, DEVIATIONS.0.powi(2));
        let (levels, mut history, mut games) = (rated_levels(variant), vec![START], Vec::new());
        for game in library.listed().into_iter().filter(|it| it.is_rated) {
            let Some((level, result)) = game.result else { continue };
            let opponent = levels.iter().find(|it| it.0 == level);
            let Some((_, opponent)) = opponent.filter(|_| game.variant == variant) else {
                continue;
            };
            let expected = 1.0 / (1.0 + (SLOPE * (opponent - rating)).exp());
            let information = SLOPE * SLOPE * expected * (1.0 - expected);
            variance = (variance.recip() + information).recip().max(DEVIATIONS.1.powi(2));
            rating = (rating + SLOPE * variance * ([1.0, 0.5, 0.0][result] - expected)).max(FLOOR);
            history.push(rating.round());
            games.push(game.id);
        }
        Rating { variant, history, games }
    }

    pub fn now(&self) -> f64 {
        self.history[self.count()]
    }

    /// How many games it rests on.
    pub fn count(&self) -> usize {
        self.games.len()
    }

    pub fn is_provisional(&self) -> bool {
        self.count() < SETTLED
    }

    /// Whether the last game lowered it.
    pub fn has_fallen(&self) -> bool {
        matches!(self.history[..], [.., before, after] if after < before)
    }

    /// The rating before a game and after it, if that game is rated.
    pub fn around(&self, game: &Entry) -> Option<(f64, f64)> {
        let index = self.games.iter().position(|&id| id == game.id())?;
        Some((self.history[index], self.history[index + 1]))
    }

    /// The level that gives the most even game.
    pub fn suggested(&self) -> Level {
        let gap = |level: &(Level, f64)| (level.1 - self.now()).abs() as u32;
        rated_levels(self.variant).into_iter().min_by_key(gap).map_or(Level::Beginner, |it| it.0)
    }
}
