//! The few moves of a game that a player should see first.

use ninefold::{Grid, History, Merit, Review, Side};

use crate::view::Cell;

/// A good move gives away less winning chance than this, and keeps more than [`HOPE`].
const SLIP: f64 = 0.02;
const HOPE: f64 = 0.2;

/// One side's key moves, by their numbers from 1.
#[derive(Default)]
pub(super) struct Keys {
    /// At most three, the worst first.
    pub mistakes: Vec<usize>,
    pub good: Option<usize>,
}

impl Keys {
    pub fn of<G: Grid>(
        game: &History<G>,
        report: &Review<Cell>,
        merits: &[Option<Merit>],
        side: Side,
    ) -> Keys {
        let (mut moments, mut mistakes) = (report.deciding_moments(side), Vec::new());
        // Of two that cost the same, the later one is the worse: nothing made up for it.
        let cost = |index: usize| points(report.moves()[index].chance_lost());
        while let Some(worst) = moments.iter().copied().max_by_key(|&index| cost(index)) {
            moments.retain(|&index| index != worst);
            mistakes.push(worst + 1);
        }
        let own =
            merits.iter().enumerate().filter(|&(index, _)| report.moves()[index].side() == side);
        let praised = own.filter_map(|(index, merit)| {
            Some((praise(game, report, index, merit.is_some())?, index + 1))
        });
        let good = praised.max().map(|(_, ply)| ply);
        Keys { mistakes, good }
    }

    /// In the order in which they are shown.
    pub fn all(&self) -> impl Iterator<Item = usize> {
        self.mistakes.iter().copied().chain(self.good)
    }
}

/// How good an example a move makes, if it is a good one and there was a choice. It
/// counts most that its point can be shown, and then that it punishes the move before.
fn praise<G: Grid>(
    game: &History<G>,
    report: &Review<Cell>,
    index: usize,
    has_merit: bool,
) -> Option<(bool, u32, bool)> {
    let (verdict, position) = (&report.moves()[index], &game.positions()[index]);
    let was_free = !verdict.is_dictated() && position.legal_moves().len() > 1;
    let is_good = verdict.chance_lost() < SLIP && verdict.score().chance() > HOPE;
    (was_free && is_good).then(|| {
        let is_best = verdict.played() == verdict.best_move();
        let punished = report.moves()[..index].last().map_or(0, |it| points(it.chance_lost()));
        (is_best && has_merit, punished, is_best)
    })
}

fn points(chance: f64) -> u32 {
    (100.0 * chance) as u32
}
