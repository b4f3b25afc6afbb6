//! Exact answers, put together from the prover's bounds.
//!
//! When one is stopped, what it proved stays in the table, so asking again goes on from there.

use super::meter::Stopped;
use super::tree::{Tree, limits_of};
use super::{to_child, to_parent};
use crate::game::{Game, MAX_PLIES, WIN};

/// The values of the slowest win and the slowest loss.
pub(super) const ANY_WIN: i32 = WIN - MAX_PLIES as i32;
const ANY_LOSS: i32 = -ANY_WIN;

impl<'a, G: Game> dyn Tree<'a, G> + 'a {
    /// The value of `position` under perfect play.
    pub(super) fn value(&mut self, position: &G) -> Result<i32, Stopped> {
        self.value_within(position, limits_of(position))
    }

    /// The same, when it is known to lie from `lower` to `upper`: first the result, and then its
    /// length by bisection.
    pub(super) fn value_within(
        &mut self,
        position: &G,
        (mut lower, mut upper): (i32, i32),
    ) -> Result<i32, Stopped> {
        while lower < upper {
            let target = match (lower, upper) {
                (..=0, ANY_WIN..) => ANY_WIN,
                (..0, 0) => 0,
                _ => lower + (upper - lower + 1) / 2,
            };
            let bound = self.bound(position, target)?;
            *(if bound >= target { &mut lower } else { &mut upper }) = bound;
        }
        Ok(lower)
    }

    /// The value of `mv` for the side that plays it.
    pub(super) fn move_value(&mut self, position: &G, mv: G::Move) -> Result<i32, Stopped> {
        self.value(&position.play_unchecked(mv)).map(to_parent)
    }

    /// Whether `mv` is worth at least `value`.
    pub(super) fn achieves(
        &mut self,
        position: &G,
        mv: G::Move,
        value: i32,
    ) -> Result<bool, Stopped> {
        let too_good = to_child(value) + 1;
        Ok(self.bound(&position.play_unchecked(mv), too_good)? < too_good)
    }

    /// The first of `moves` that is worth at least `value`.
    pub(super) fn first_to_achieve(
        &mut self,
        position: &G,
        moves: impl Iterator<Item = G::Move>,
        value: i32,
    ) -> Result<Option<G::Move>, Stopped> {
        for mv in moves {
            if self.achieves(position, mv, value)? {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    pub(super) fn is_drawn(&mut self, position: &G) -> Result<bool, Stopped> {
        Ok(self.bound(position, ANY_WIN)? <= 0 && self.bound(position, 0)? > ANY_LOSS)
    }

    /// Perfect play from `position` on, after `mv` with this exact `value`. It is cut short when
    /// the search is stopped.
    pub(super) fn perfect_line(&mut self, position: &G, mv: G::Move, value: i32) -> Vec<G::Move> {
        let mut line = vec![mv];
        let (mut position, mut value) = (position.play_unchecked(mv), to_child(value));
        while position.outcome().is_none() && line.len() < MAX_PLIES as usize {
            let mut moves: Vec<_> = position.candidates().collect();
            moves.sort_by_key(|&mv| std::cmp::Reverse(position.move_priority(mv)));
            let Ok(Some(mv)) = self.first_to_achieve(&position, moves.into_iter(), value) else {
                break;
            };
            line.push(mv);
            (position, value) = (position.play_unchecked(mv), to_child(value));
        }
        line
    }

    /// Of the `moves` that hold a drawn position, the one that leaves the opponent the most
    /// replies that lose. When stopped, the best so far.
    pub(super) fn trickiest_draw(
        &mut self,
        position: &G,
        moves: impl Iterator<Item = G::Move>,
    ) -> Option<G::Move> {
        let mut traps_after = |mv| -> Result<Option<usize>, Stopped> {
            if !self.achieves(position, mv, 0)? {
                return Ok(None);
            }
            let after = position.play_unchecked(mv);
            let losing = after.legal_moves().map(|reply| self.achieves(&after, reply, 0));
            losing
                .map(|holds| holds.map(|holds| usize::from(!holds)))
                .sum::<Result<_, _>>()
                .map(Some)
        };
        let counted = moves.map_while(|mv| Some((mv, traps_after(mv).ok()?)));
        let drawing = counted.filter_map(|(mv, traps)| Some((mv, traps?)));
        drawing.min_by_key(|&(_, traps)| std::cmp::Reverse(traps)).map(|(mv, _)| mv)
    }
}
