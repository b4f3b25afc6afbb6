//! Following a winning strategy that is known without search.

use super::Line;
use super::meter::{Allowance, Stopped};
use super::tree::{Tree, limits_of};
use crate::game::{Game, Score};

/// The longest win for which the strategy is left. Looking for one is cheap enough to be granted
/// at any limit, and whoever has found one finds the rest of it on the next move in the same way.
const SHORT_WIN: u32 = 5;

/// A proved way to win from some positions.
pub(crate) struct Strategy<G: Game> {
    /// Does now what would otherwise delay the first advice.
    pub prepare: fn(),
    /// True in every position of a game that has followed the strategy, or left it for a short win.
    pub applies: fn(&G) -> bool,
    pub advice: fn(&G) -> Advice<G::Move>,
}

/// The strategy's move, and the most plies that it needs, if the position is on its path.
type Advice<M> = Option<(M, u32)>;

impl<G: Game> Strategy<G> {
    /// The winning line, if one is known. `moves` are the legal ones, in order of preference.
    pub(super) fn winning_line<'a>(
        &self,
        tree: &mut (dyn Tree<'a, G> + 'a),
        position: &G,
        moves: impl Iterator<Item = G::Move>,
    ) -> Option<Line<G::Move>> {
        if !(self.applies)(position) {
            return None;
        }
        tree.meter().allow(Allowance::Granted);
        short_win(tree, position, moves).ok().flatten().or_else(|| {
            let (mv, plies) = (self.advice)(position)?;
            Some(Line::new(vec![mv], Score::inexact(Score::win_in(plies).value())))
        })
    }
}

fn short_win<'a, G: Game>(
    tree: &mut (dyn Tree<'a, G> + 'a),
    position: &G,
    moves: impl Iterator<Item = G::Move>,
) -> Result<Option<Line<G::Move>>, Stopped> {
    let target = Score::win_in(SHORT_WIN).value();
    if tree.bound(position, target)? < target {
        return Ok(None);
    }
    let value = tree.value_within(position, (target, limits_of(position).1))?;
    let mv = tree.first_to_achieve(position, moves, value)?;
    Ok(mv.map(|mv| Line::new(tree.perfect_line(position, mv, value), Score::exact(value))))
}
