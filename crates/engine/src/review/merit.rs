//! Why a move is good.

use super::detect::{self, is_free_move};
use super::tactic::Tactic;
use crate::game::Side;
use crate::games::Grid;

/// What speaks for a move, such as a hint. It prints as words that follow the move, such as
/// `wins board 4`. The wording may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Merit {
    /// The move does this.
    Achieves {
        /// The side that moves.
        side: Side,
        /// What it does.
        tactic: Tactic,
    },
    /// At least half of the other moves allow a tactic of this kind, and this move allows none.
    Avoids {
        /// The opponent.
        side: Side,
        /// What it could do after one of the others.
        tactic: Tactic,
    },
    /// At least half of the other moves let the opponent choose the board, and this one does not.
    AvoidsFreeMove {
        /// The opponent.
        side: Side,
    },
}

impl Merit {
    /// The weightiest fact in favour of `mv`, or `None` if there is no plain one or the move is
    /// illegal. It needs no search, and so does not say whether the move is good on the whole.
    ///
    /// ```
    /// use ninefold::{Five, Merit};
    ///
    /// let position: Five = "xx.../ooo../...../...../....x".parse()?;
    /// let merit = Merit::of(&position, "9".parse()?).unwrap();
    /// assert_eq!(merit.to_string(), "blocks O's threat");
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    pub fn of<G: Grid>(position: &G, mv: G::Move) -> Option<Merit> {
        let (side, after) = (position.side_to_move(), position.play(mv).ok()?);
        let others = position.legal_moves().filter(|&other| other != mv);
        let others: Vec<_> = others.map(|other| position.play_unchecked(other)).collect();
        let is_common = |count: usize| count > 0 && 2 * count >= others.len();

        let mut achieved = detect::tactics(position, mv);
        achieved.retain(|&tactic| detect::matters(position, tactic));
        let achieves = |wanted: fn(&Tactic) -> bool| {
            achieved.iter().copied().find(wanted).map(|tactic| Merit::Achieves { side, tactic })
        };
        let (allowed, elsewhere) =
            (detect::available(&after), Vec::from_iter(others.iter().map(detect::available)));
        let avoids = |wanted: fn(&Tactic) -> bool| {
            let mut dangers = elsewhere.iter().flatten().copied().filter(wanted);
            let tactic = dangers.find(|&tactic| {
                let allows = |replies: &[Tactic]| replies.iter().any(|reply| reply.matches(tactic));
                !allows(&allowed) && is_common(elsewhere.iter().filter(|r| allows(r)).count())
            })?;
            Some(Merit::Avoids { side: side.other(), tactic })
        };
        let avoids_free_move = || {
            let giving = others.iter().filter(|other| is_free_move(*other)).count();
            (is_common(giving) && !is_free_move(&after))
                .then_some(Merit::AvoidsFreeMove { side: side.other() })
        };
        achieves(|tactic| tactic.is_decisive())
            .or_else(|| {
                achieves(|t| matches!(t, Tactic::BlocksFour { .. } | Tactic::StopsFork { .. }))
            })
            .or_else(|| avoids(|tactic| tactic.is_decisive()))
            .or_else(|| achieves(|_| true))
            .or_else(|| avoids(|t| matches!(t, Tactic::WinsBoard { .. } | Tactic::Trap { .. })))
            .or_else(avoids_free_move)
    }
}
