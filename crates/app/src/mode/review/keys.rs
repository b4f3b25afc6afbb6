//! The few moves of a game that a player should see first.

use std::cmp::Reverse;

use ninefold::{Grid, History, Judgement, Merit, Review, Side};

use crate::view::Cell;

/// A good move gives away less winning chance than this, and keeps more than [`HOPE`].
const SLIP: f64 = 0.02;
const HOPE: f64 = 0.2;

/// A mistake with a reason comes before one without, unless that cost this many points more.
const EXPLAINED: u32 = 30;
/// The same for one that decided the game, where there are too many to show.
const DECIDING: u32 = 15;

/// One side's key moves, by their numbers from 1.
#[derive(Default)]
pub(super) struct Keys {
    /// At most three, the most telling first.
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
        let mistakes = mistakes(report, side).into_iter().map(|index| index + 1).collect();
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

/// The indices of the key mistakes of `side`, in the order in which they are shown.
pub(super) fn mistakes(report: &Review<Cell>, side: Side) -> Vec<usize> {
    let (moves, deciding) = (report.moves(), report.deciding_moments(side));
    let weight = |index: usize| {
        points(moves[index].chance_lost()) + EXPLAINED * u32::from(moves[index].reason().is_some())
    };
    let is_mistake = |&index: &usize| {
        moves[index].side() == side && moves[index].judgement() >= Some(Judgement::Mistake)
    };
    let mut all = Vec::from_iter((0..moves.len()).filter(is_mistake));
    all.sort_by_key(|&it| Reverse((weight(it) + DECIDING * u32::from(deciding.contains(&it)), it)));
    all.truncate(deciding.len());
    // Of two that weigh the same, the later one is the worse: nothing made up for it.
    all.sort_by_key(|&index| Reverse((weight(index), index)));
    all
}

/// Whether no move of its side cost more than the one with the number `ply`.
pub(super) fn is_worst(report: &Review<Cell>, ply: usize) -> bool {
    let mv = &report.moves()[ply - 1];
    let mut own =
        report.moves().iter().filter(|it| it.side() == mv.side() && it.judgement().is_some());
    own.all(|it| points(it.chance_lost()) <= points(mv.chance_lost()))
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
