//! Proofs in the course of a search: when to try one, and what the root takes from it.

use super::candidate::Candidate;
use super::counter::{Allowance, Stopped};
use super::deepening::{Goal, Root};
use super::exact::{Detail, SMALL_GAME};
use super::strategy::SHORT_WIN;
use super::value::{Bounds, DRAW};
use crate::game::{Game, MAX_PLIES, Score, is_loss, is_win};

/// A proof is tried once the search has had two to the power of this percentage of the plies left,
/// in nodes. A player waits longer, since a proof that fails only takes time from the search.
const GROWTH: u32 = 40;
const GROWTH_IN_CONTEST: u32 = 50;
const ALPHA_BETA_GROWTH: u32 = 75;
/// The nodes that proofs then get for each node of the search.
const SHARE: u64 = 3;
const SHARE_IN_CONTEST: u64 = 1;
/// The nodes that a proof in reach gets at the least.
const FIRST_TRY: u64 = 2_000;
/// The fewest nodes that are worth giving to the proof of one move.
const SLICE: u64 = 20_000;
/// The most nodes beyond the limits for mending the proof of a win that was announced. It takes
/// far fewer, unless other searches have since overwritten the table.
const MENDING: u64 = 1 << 24;

impl<G: Game> Root<'_, '_, G> {
    /// Uses what needs no new search: the table, a win that was announced earlier, and the game's
    /// winning strategy. Says whether that settles the move.
    pub(super) fn start_from_what_is_known(&mut self) -> bool {
        if let Some(value) = self.plan.promise {
            self.tree.counter().allow(Allowance::AtLeast(MENDING));
            let _ = self.find_move_worth(value);
        }
        let strategy = self.tree.shared().strategy;
        let strategy = strategy.filter(|strategy| (strategy.applies)(self.position));
        if strategy.is_some() {
            self.tree.counter().allow(Allowance::Unlimited);
            let target = Score::win_in(SHORT_WIN).value();
            let bound = self.tree.bound(self.position, target);
            if bound.is_ok_and(|bound| bound >= target) && self.is_plain {
                return self.prove(Allowance::Unlimited, true);
            }
        }
        self.recall();
        self.is_plain
            && strategy.is_some_and(|strategy| is_win(strategy.bounds(self.position).lower))
    }

    /// Gives a proof its share of the nodes, if one seems in reach or a result needs only its
    /// length. Says whether the search has nothing left to do.
    pub(super) fn try_to_prove(&mut self, may_solve: bool) -> bool {
        let searched = FIRST_TRY + self.tree.counter().own_nodes() - self.proof_nodes;
        let solves = may_solve && self.is_in_reach(searched);
        let is_contest = self.plan.goal == Goal::Contest;
        let share = if is_contest { SHARE_IN_CONTEST } else { SHARE };
        let nodes = (searched * share).saturating_sub(self.proof_nodes);
        let has_result = |candidate: &Candidate<_>| candidate.proved.score().is_some();
        (solves || self.candidates[..self.wanted].iter().any(has_result))
            && self.prove(Allowance::Nodes(nodes), solves)
    }

    /// Whether a proof to the end seems worth a try, after a search of so many `nodes`.
    fn is_in_reach(&self, nodes: u64) -> bool {
        let plies_left = self.position.max_plies_left();
        if plies_left >= MAX_PLIES {
            return self.has_stopped_growing();
        }
        let growth = match self.plan.goal {
            _ if !self.tree.is_selective() && plies_left <= SMALL_GAME => return true,
            _ if !self.tree.is_selective() => ALPHA_BETA_GROWTH,
            Goal::Contest => GROWTH_IN_CONTEST,
            _ => GROWTH,
        };
        plies_left * growth / 100 < nodes.ilog2()
    }

    /// Whether the last four iterations have made the tree hardly larger. In a game that does not
    /// tell its length, that is the sign that the search has reached the end.
    fn has_stopped_growing(&self) -> bool {
        matches!(self.iteration_nodes[..], [.., earlier, _, _, _, last] if last <= earlier + earlier / 4)
    }

    /// Tries to make the wanted scores exact: all of them if `whole`, and otherwise those whose
    /// result is known. Says whether the search has nothing left to do.
    pub(super) fn prove(&mut self, allowance: Allowance, whole: bool) -> bool {
        let before = self.tree.counter().own_nodes();
        self.tree.counter().allow(allowance);
        let is_done = if self.is_plain {
            (whole || self.candidates[0].score() != Score::DRAW) && self.prove_best_move().is_ok()
        } else {
            self.prove_each_move(allowance, whole)
        };
        if !is_done {
            self.recall();
        }
        self.proof_nodes += self.tree.counter().own_nodes() - before;
        is_done
    }

    /// Gives each move the bounds that the game and the table already have for it.
    fn recall(&mut self) {
        if self.is_plain {
            self.proved = self.proved.and(self.tree.known(self.position));
            // When all is lost and nobody knows how soon, estimates choose the move that resists.
            if is_loss(self.proved.upper) {
                return;
            }
        }
        for candidate in &mut self.candidates {
            candidate.learn(self.tree.known_of_move(self.position, candidate.mv()));
        }
        self.rank();
    }

    /// Finds a move that is worth the `value` that the position is known to reach.
    fn find_move_worth(&mut self, value: i32) -> Result<G::Move, Stopped> {
        let mv = self.tree.witness(self.position, value)?;
        let same = self.candidates.iter_mut().filter(|candidate| candidate.mv() == mv);
        same.for_each(|candidate| candidate.learn(Bounds::at_least(value)));
        self.rank();
        Ok(mv)
    }

    fn prove_best_move(&mut self) -> Result<(), Stopped> {
        let by_moves = self.candidates.iter().map(|candidate| candidate.proved).reduce(Bounds::or);
        self.proved = self.proved.and(by_moves.unwrap_or(Bounds::UNKNOWN));
        self.tree.narrow(self.position, &mut self.proved, Detail::Length)?;
        let value = self.proved.lower;
        let witness = self.tree.witness(self.position, value)?;

        // That move will do, but with the time that is left, one that the search prefers is better.
        self.tree.counter().allow(Allowance::Limits);
        let moves: Vec<_> = self.candidates.iter().map(Candidate::mv).collect();
        let preferred = if value == DRAW && self.plan.goal == Goal::Contest {
            self.tree.trickiest_draw(self.position, &moves)
        } else {
            self.tree.first_to_achieve(self.position, moves.iter().copied(), value).ok()
        };
        let index = moves.iter().position(|&mv| mv == preferred.unwrap_or(witness));
        self.candidates[..=index.ok_or(Stopped)?].rotate_right(1);
        self.candidates[0].proved = Bounds { lower: value, upper: value };
        self.complete_best_line();
        Ok(())
    }

    /// Results come before lengths, and the moves take turns, so that a hard one blocks no other.
    fn prove_each_move(&mut self, allowance: Allowance, whole: bool) -> bool {
        let start = self.tree.counter().own_nodes();
        for detail in [Detail::Result, Detail::Length] {
            let is_open = |proved: Bounds| {
                !detail.is_in(proved)
                    && (proved.score().is_some() || whole && detail == Detail::Result)
            };
            let wanted = self.candidates[..self.wanted].iter_mut();
            let mut open: Vec<_> = wanted.filter(|candidate| is_open(candidate.proved)).collect();
            // The shorter or the clearer a result, the cheaper its proof.
            open.sort_by_key(|candidate| candidate.value().abs());
            while let Some(candidate) = open.pop() {
                if let Allowance::Nodes(nodes) = allowance {
                    let left = nodes.saturating_sub(self.tree.counter().own_nodes() - start);
                    // Lengths count as one more move, so that they get their turn too.
                    let turns = open.len() as u64 + 1 + u64::from(detail == Detail::Result);
                    self.tree
                        .counter()
                        .allow(Allowance::Nodes((left / turns).max(SLICE.min(left))));
                }
                let _ = self.tree.narrow_move(
                    self.position,
                    candidate.mv(),
                    &mut candidate.proved,
                    detail,
                );
            }
        }
        self.rank();
        let is_exact =
            self.candidates[..self.wanted].iter().all(|candidate| candidate.proved.is_exact());
        let is_done = is_exact
            && match self.find_better_move(whole) {
                Ok(true) => return self.prove_each_move(allowance, whole),
                found => found.is_ok(),
            };
        if is_done {
            self.tree.counter().allow(Allowance::Limits);
        }
        self.complete_best_line();
        is_done
    }

    /// Whether a move that is not among the wanted ones is proved to belong there.
    fn find_better_move(&mut self, whole: bool) -> Result<bool, Stopped> {
        let target = self.candidates[self.wanted - 1].value() + 1;
        for index in self.wanted..self.candidates.len() {
            if !whole && !is_win(target) {
                return Err(Stopped);
            }
            let candidate = &mut self.candidates[index];
            let bound = match candidate.proved.answer(target) {
                Some(bound) => bound,
                None => self.tree.bound_move(self.position, candidate.mv(), target)?,
            };
            candidate.learn(Bounds::from_answer(bound, target));
            if bound >= target {
                self.candidates.swap(self.wanted - 1, index);
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn complete_best_line(&mut self) {
        let best = &mut self.candidates[0];
        if best.proved.is_exact() {
            best.line = self.tree.perfect_line(self.position, best.mv(), best.value());
        }
    }
}
