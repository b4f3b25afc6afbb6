//! The tactics of four in a row.

use crate::game::Side;
use crate::games::{FiveMove, Grid};
use crate::review::tactic::Tactic;

/// All that `mv` achieves, the weightiest first.
pub(super) fn tactics<G: Grid>(position: &G, mv: G::Move) -> Vec<Tactic> {
    let (side, (row, column)) = (position.side_to_move(), G::coordinates(mv));
    let (index, square) = (5 * row + column, at(5 * row + column));
    if position.play_unchecked(mv).winning_line().is_some() {
        return vec![Tactic::CompletesFour { square }];
    }
    let before = Marks::of(position, side);
    let after = before.with(index);
    let attack = match after.threats()[..] {
        _ if !after.turned().threats().is_empty() => None,
        [one, two, ..] => Some(Tactic::Fork { square, threats: [one, two].map(at) }),
        _ => before.runs_to_fork(index).then_some(Tactic::RunOfThreats { square }),
    };
    let defence = match before.turned().threats()[..] {
        [only] if only == index => Some(Tactic::BlocksFour { square }),
        [] if before.turned().with(index).threats().len() > 1 => Some(Tactic::StopsFork { square }),
        _ => None,
    };
    attack.into_iter().chain(defence).collect()
}

fn at(index: usize) -> FiveMove {
    FiveMove::new(index + 1).expect("the index is below 25")
}

/// The squares of an attacker and of a defender, with bit `5 × row + column`. Unlike a position,
/// it lets either side move next.
#[derive(Clone, Copy)]
struct Marks {
    mine: u32,
    theirs: u32,
}

impl Marks {
    fn of<G: Grid>(position: &G, side: Side) -> Marks {
        let holder =
            |index: usize| G::square_at(index / 5, index % 5).and_then(|mv| position.mark(mv));
        let squares = |side| (0..25).map(|i| u32::from(holder(i) == Some(side)) << i).sum();
        Marks { mine: squares(side), theirs: squares(side.other()) }
    }

    fn with(self, square: usize) -> Marks {
        Marks { mine: self.mine | 1 << square, ..self }
    }

    fn turned(self) -> Marks {
        Marks { mine: self.theirs, theirs: self.mine }
    }

    fn empty_squares(self) -> impl Iterator<Item = usize> {
        (0..25).filter(move |square| (self.mine | self.theirs) >> square & 1 == 0)
    }

    fn has_four(self) -> bool {
        /// Each direction, and the squares from which a line may start in it.
        const STARTS: [(u32, u32); 4] = [(1, 0x31_8c63), (5, 0x3ff), (6, 0x63), (4, 0x318)];
        STARTS
            .iter()
            .any(|&(step, starts)| (0..4).fold(starts, |run, n| run & self.mine >> (n * step)) != 0)
    }

    /// The squares on which the attacker would make four.
    fn threats(self) -> Vec<usize> {
        self.empty_squares().filter(|&square| self.with(square).has_four()).collect()
    }

    /// Whether `square` makes a fork, or a threat after whose block another square does as much.
    fn runs_to_fork(self, square: usize) -> bool {
        let after = self.with(square);
        match after.threats()[..] {
            [] => false,
            _ if !after.turned().threats().is_empty() => false,
            [only] => {
                let blocked = after.turned().with(only).turned();
                blocked.empty_squares().any(|next| blocked.runs_to_fork(next))
            }
            _ => true,
        }
    }
}
