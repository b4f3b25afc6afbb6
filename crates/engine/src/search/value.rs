//! Values, and how they pass between a position and the next.
//!
//! Every value is relative to its own node: it is for the side to move there, and a win counts
//! its plies from there. So a value in the hash table is true wherever it is met again.
//!
//! A proof asks whether the value reaches a *target*. Its answer is a proved bound: a lower one at
//! or above the target, or else an upper one.

use crate::game::{Game, Score, WIN, is_loss, is_win};

/// Greater than the value of any position.
pub(super) const INFINITY: i32 = WIN + 1;
/// The target that a win of any length reaches, and a draw does not.
pub(super) const ANY_WIN: i32 = 1;
/// The value of a draw, and so the target that all but a loss reaches.
pub(super) const DRAW: i32 = 0;

/// A value is known to lie from `lower` to `upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub const UNKNOWN: Bounds = Bounds { lower: -WIN, upper: WIN };

    /// What the game knows of any position, finished or not.
    #[inline(always)]
    pub fn of<G: Game>(position: &G) -> Bounds {
        let (worst, best) = match position.outcome() {
            Some(outcome) => {
                let score = Score::of_outcome(outcome, position.side_to_move());
                (score, score)
            }
            None => position.bounds(),
        };
        Bounds { lower: worst.value(), upper: best.value() }
    }

    /// The same, and if `target` is about the length of a win, how soon that could come.
    #[inline(always)]
    pub fn for_target<G: Game>(position: &G, target: i32) -> Bounds {
        let mut bounds = Bounds::of(position);
        if bounds.answer(target).is_none() {
            let mover = position.side_to_move();
            if is_win(target) {
                bounds.upper = bounds.upper.min(Score::win_in(position.soonest_win(mover)).value());
            } else if is_loss(target) {
                let soonest = Score::loss_in(position.soonest_win(mover.other()));
                bounds.lower = bounds.lower.max(soonest.value());
            }
        }
        bounds
    }

    /// What a prover's answer proves: a lower bound if it reaches `target`, and else an upper one.
    #[inline]
    pub fn from_answer(bound: i32, target: i32) -> Bounds {
        if bound >= target { Bounds::at_least(bound) } else { Bounds::at_most(bound) }
    }

    pub fn at_least(lower: i32) -> Bounds {
        Bounds { lower, ..Bounds::UNKNOWN }
    }

    pub fn at_most(upper: i32) -> Bounds {
        Bounds { upper, ..Bounds::UNKNOWN }
    }

    /// The bound that tells whether the value reaches `target`, if one does.
    #[inline(always)]
    pub fn answer(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }

    /// The bounds that hold if both these and `other` do: their intersection.
    #[inline]
    pub fn and(self, other: Bounds) -> Bounds {
        Bounds { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The bounds of a choice between two moves.
    pub fn or(self, other: Bounds) -> Bounds {
        Bounds { lower: self.lower.max(other.lower), upper: self.upper.max(other.upper) }
    }

    /// Unlike [`Ord::clamp`], this does not panic on the crossed bounds of a careless game.
    #[inline]
    pub fn clamp(self, value: i32) -> i32 {
        value.max(self.lower).min(self.upper)
    }

    #[inline]
    pub fn is_exact(self) -> bool {
        self.lower >= self.upper
    }

    /// The score, if the result is known.
    pub fn score(self) -> Option<Score> {
        match self {
            _ if self.is_exact() => Some(Score::exact(self.lower)),
            Bounds { lower, .. } if is_win(lower) => Some(Score::inexact(lower)),
            Bounds { upper, .. } => is_loss(upper).then_some(Score::inexact(upper)),
        }
    }
}

/// The step from a position to the next. The end of the game comes one ply nearer, and values
/// change their sign unless the same side moves again.
///
/// Where a game always alternates, the compiler sees that and drops the other case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Edge {
    keeps_turn: bool,
}

impl Edge {
    #[inline(always)]
    pub fn between<G: Game>(before: &G, after: &G) -> Edge {
        Edge { keeps_turn: before.side_to_move() == after.side_to_move() }
    }

    /// The position after `mv`, and the step to it.
    #[inline(always)]
    pub fn play<G: Game>(position: &G, mv: G::Move) -> (G, Edge) {
        let after = position.play_unchecked(mv);
        let edge = Edge::between(position, &after);
        (after, edge)
    }

    #[inline(always)]
    pub fn keeps_turn(self) -> bool {
        self.keeps_turn
    }

    /// A child's value as its parent sees it.
    #[inline(always)]
    pub fn to_parent(self, value: i32) -> i32 {
        self.signed(value - i32::from(is_win(value)) + i32::from(is_loss(value)))
    }

    /// The inverse of [`to_parent`](Edge::to_parent).
    #[inline(always)]
    pub fn to_child(self, value: i32) -> i32 {
        self.signed(value + i32::from(is_win(value)) - i32::from(is_loss(value)))
    }

    #[inline(always)]
    pub fn bounds_to_parent(self, Bounds { lower, upper }: Bounds) -> Bounds {
        let (lower, upper) = self.ordered(self.to_parent(lower), self.to_parent(upper));
        Bounds { lower, upper }
    }

    #[inline(always)]
    pub fn bounds_to_child(self, Bounds { lower, upper }: Bounds) -> Bounds {
        let (lower, upper) = self.window_to_child(lower, upper);
        Bounds { lower, upper }
    }

    #[inline(always)]
    pub fn window_to_child(self, alpha: i32, beta: i32) -> (i32, i32) {
        self.ordered(self.to_child(alpha), self.to_child(beta))
    }

    /// The child's target whose answer, taken to the parent, is an answer to `target`.
    #[inline(always)]
    pub fn target_to_child(self, target: i32) -> i32 {
        self.to_child(target) + i32::from(!self.keeps_turn)
    }

    /// The pair as it is, or swapped if the other side moves next.
    #[inline(always)]
    pub fn ordered<T>(self, first: T, second: T) -> (T, T) {
        if self.keeps_turn { (first, second) } else { (second, first) }
    }

    #[inline(always)]
    fn signed(self, value: i32) -> i32 {
        if self.keeps_turn { value } else { -value }
    }
}
