//! Scoring a played move and the best move on equal terms.

use super::explain::{LINE_PLIES, explain, explain_by_score};
use super::reason::Reason;
use super::reviewed_move::ReviewedMove;
use super::study::{Comparison, FULL_DEPTH, Study, is_drop};
use crate::game::{Game, Score, is_decisive};
use crate::games::Grid;
use crate::search::{Analysis, Engine, Limits, Line, RootMoves, StopHandle};

/// The nodes for one search of Ultimate. Most moves take one search or two.
const ULTIMATE_NODES: u64 = 60_000;
/// The most nodes for each search that makes a line longer.
const LINE_NODES: u64 = 6_000;
/// A fault that leaves less than this chance is likely to lose by force. The position after it gets
/// this many times the nodes, so that the reason can tell how.
const NEARLY_LOST: f64 = 0.15;
const CLOSER_LOOK: u64 = 4;

/// Says what is wrong with the played move of a comparison.
type Explainer<G> = fn(&G, &Comparison<<G as Game>::Move>) -> Option<Reason<<G as Game>::Move>>;

/// Runs the searches of a review. Its methods return `None` once they are stopped.
pub(super) struct Scorer<'a, G: Game> {
    engine: Engine<G>,
    /// The nodes for one search.
    nodes: u64,
    explain: Explainer<G>,
    stop: &'a StopHandle,
}

impl<'a, G: Game> Scorer<'a, G> {
    /// For any game. The only reason that it knows is a proved win.
    pub fn new(engine: Engine<G>, nodes: u64, stop: &'a StopHandle) -> Scorer<'a, G> {
        // With X's forced win in view, all of O's moves would be lost and all others of X blunders.
        let engine = engine.with_strategy(None);
        Scorer { engine, nodes, explain: explain_by_score, stop }
    }

    /// For a built-in game, whose tactics it knows.
    pub fn built_in(stop: &'a StopHandle) -> Scorer<'a, G>
    where
        G: Grid,
    {
        let nodes = if G::IS_SOLVED { u64::MAX } else { ULTIMATE_NODES };
        Scorer { explain, ..Scorer::new(G::engine(), nodes, stop) }
    }

    /// Searches `position` for all the nodes of one search.
    pub fn study(&mut self, position: &G) -> Option<Study<G::Move>> {
        self.study_to(position, FULL_DEPTH, self.nodes)
    }

    /// Holds `played` against the best move, given the studies of the positions before and after
    /// it. Each of them takes in what is proved on the way.
    pub fn compare(
        &mut self,
        position: &G,
        before: &mut Study<G::Move>,
        played: G::Move,
        after: &mut Study<G::Move>,
    ) -> Option<Comparison<G::Move>> {
        let left = after.move_to_here(before.side, played, FULL_DEPTH).score;
        if !after.is_proved() && left.chance() < NEARLY_LOST && is_drop(before.score, left) {
            let nodes = self.nodes.saturating_mul(CLOSER_LOOK);
            let closer = self.study_to(&position.play_unchecked(played), FULL_DEPTH, nodes)?;
            if closer.is_proved() {
                *after = closer;
            }
        }
        let moves = match before.best.clone().filter(|best| best.score.result().is_some()) {
            Some(best) => self.against_proof(position, before, best, played, after)?,
            None => self.against_estimate(position, before, played, after)?,
        };
        before.revise(&moves.best, position.legal_moves().len() == 1);
        Some(moves)
    }

    /// Holds `played` against `rival`. Estimates swing from one depth to the next, so both are
    /// scored at the deepest that both searches reach.
    pub fn against_rival(
        &mut self,
        position: &G,
        rival: G::Move,
        played: G::Move,
        after: &Study<G::Move>,
    ) -> Option<Comparison<G::Move>> {
        let after_rival =
            self.study_to(&position.play_unchecked(rival), after.depth(), self.nodes)?;
        let (mover, depth) = (position.side_to_move(), after_rival.depth().min(after.depth()));
        Some(Comparison::of(
            after.move_to_here(mover, played, depth),
            after_rival.move_to_here(mover, rival, depth),
        ))
    }

    /// The review of a move. For a fault it makes both lines long enough to show what happens,
    /// and says what was wrong.
    pub fn judge(
        &mut self,
        position: &G,
        mut moves: Comparison<G::Move>,
        is_dictated: bool,
    ) -> Option<ReviewedMove<G::Move>> {
        let mut reason = None;
        if !is_dictated && is_drop(moves.best.score, moves.played.score) {
            self.play_out(position, &mut moves.played);
            self.play_out(position, &mut moves.best);
            reason = (self.explain)(position, &moves);
        }
        let (side, had_choice) = (position.side_to_move(), position.legal_moves().len() > 1);
        let Comparison { played, best } = moves;
        let reviewed = ReviewedMove { side, played, best, had_choice, is_dictated, reason };
        (!self.stop.is_stopped()).then_some(reviewed)
    }

    /// Holds `mv` against a `best` move whose result is proved.
    fn against_proof(
        &mut self,
        position: &G,
        before: &Study<G::Move>,
        best: Line<G::Move>,
        mv: G::Move,
        after: &mut Study<G::Move>,
    ) -> Option<Comparison<G::Move>> {
        if !after.is_proved() {
            // The table now holds what the proof found out on its way.
            *after = self.study(&position.play_unchecked(mv))?;
        }
        let mut played = after.move_to_here(before.side, mv, FULL_DEPTH);
        if best.first_move() == mv {
            after.inherit_loss(before.side, best.score);
            let vagueness = |Line { score, .. }: &Line<G::Move>| {
                (score.result().is_none(), !score.is_exact(), score.plies())
            };
            return Some(Comparison::unrivalled(std::cmp::min_by_key(best, played, vagueness)));
        }
        let limit = before.score.value();
        if before.is_proved() && played.score.estimate().is_some_and(|it| it >= limit) {
            // No move is worth more than the position is proved to be, whatever its estimate.
            played.score = Score::inexact(limit);
        }
        Some(Comparison::of(played, best))
    }

    /// Holds `mv` against the moves that look best, until one is not proved to lose or all are.
    fn against_estimate(
        &mut self,
        position: &G,
        before: &Study<G::Move>,
        mv: G::Move,
        after: &Study<G::Move>,
    ) -> Option<Comparison<G::Move>> {
        let played = after.move_to_here(before.side, mv, FULL_DEPTH);
        let rival = self.rival(position, before, &played);
        let mut moves = match rival {
            Some(rival) => self.against_rival(position, rival, mv, after)?,
            None => Comparison::unrivalled(played),
        };
        let untried = position.legal_moves().filter(|&other| other != mv && Some(other) != rival);
        let mut untried: Vec<_> = untried.collect();
        while moves.best.score.plies_to_loss().is_some() && !untried.is_empty() {
            let among = RootMoves::new().only(untried.iter().copied());
            let found = self.engine.search_among(position, &among, &self.limits(), |_| {});
            let mut next = found.ok()??.best_line().clone();
            // If the best of them loses, they all do.
            let all_lose = next.score.plies_to_loss().is_some();
            untried.retain(|&other| !all_lose && other != next.first_move());
            if next.score.result().is_none() {
                let closer = self.study(&position.play_unchecked(next.first_move()))?;
                next = closer.move_to_here(before.side, next.first_move(), FULL_DEPTH);
            }
            moves.best = std::cmp::max_by_key(next, moves.best, |line| line.score);
        }
        Some(moves)
    }

    /// The move to hold `played` against: the best one or, if `played` only looked best until the
    /// position after it was studied, the next best. `None` if it still looks best.
    fn rival(
        &mut self,
        position: &G,
        before: &Study<G::Move>,
        played: &Line<G::Move>,
    ) -> Option<G::Move> {
        let (mv, best) = (played.first_move(), before.best.as_ref()?.first_move());
        if best != mv {
            return Some(best);
        }
        if !is_drop(before.score, played.score) {
            return None;
        }
        let every_move = self.engine.analyze(position, &self.limits(), |_| {})?;
        every_move.lines().iter().map(Line::first_move).find(|&other| other != mv)
    }

    /// Gives the line of `mv` [`LINE_PLIES`] plies, or plays it to the end if it is proved to win or
    /// lose.
    fn play_out(&mut self, position: &G, mv: &mut Line<G::Move>) {
        let plies = if is_decisive(mv.score.value()) { usize::MAX } else { LINE_PLIES };
        mv.moves.truncate(plies);
        let known = mv.moves.len();
        // Short searches can lose the thread of a long win, and another ending would mislead.
        for nodes in [self.nodes.min(LINE_NODES), self.nodes] {
            mv.moves.truncate(known);
            let end = self.extend(position, &mut mv.moves, plies, nodes);
            if plies == LINE_PLIES || ends_as_scored(position, &end, mv.score) {
                return;
            }
        }
        mv.moves.truncate(LINE_PLIES);
    }

    /// Adds the moves of searches of `nodes` to a `line` from `start`, until it has `plies` moves or the
    /// game is over. Returns its last position.
    fn extend(&mut self, start: &G, line: &mut Vec<G::Move>, plies: usize, nodes: u64) -> G {
        let limits = self.limits().nodes(nodes);
        let mut end = line.iter().fold(start.clone(), |at, &mv| at.play_unchecked(mv));
        while line.len() < plies
            && let Some(analysis) = self.engine.search(&end, &limits, |_| {})
        {
            for &mv in sure_moves(&analysis).iter().take(plies - line.len()) {
                line.push(mv);
                end = end.play_unchecked(mv);
            }
        }
        end
    }

    /// Searches `position` until it is `depth` plies deep, or the `nodes` are spent. It stops through
    /// a handle, since a limit on depth would turn off proofs.
    fn study_to(&mut self, position: &G, depth: usize, nodes: u64) -> Option<Study<G::Move>> {
        let (side, deep_enough) = (position.side_to_move(), StopHandle::new());
        let mut by_depth = Vec::new();
        let limits = self.limits().nodes(nodes).stop_on(&deep_enough);
        let analysis = self.engine.search(position, &limits, |so_far| {
            note_iteration(&mut by_depth, so_far);
            if by_depth.len() >= depth {
                deep_enough.stop();
            }
        });
        let (best, score) = match analysis {
            Some(analysis) => (Some(analysis.best_line().clone()), analysis.position_score()),
            None => (None, Score::of_outcome(position.outcome()?, side)),
        };
        (!self.stop.is_stopped()).then_some(Study { side, best, score, by_depth })
    }

    fn limits(&self) -> Limits {
        Limits::new().stop_on(self.stop).nodes(self.nodes)
    }
}

/// Makes the score of `so_far` the last of `by_depth`, at its depth. The last report of a search may
/// repeat a depth, with what an unfinished iteration has added.
fn note_iteration<M: Copy>(by_depth: &mut Vec<Score>, so_far: &Analysis<M>) {
    let depth = so_far.depth() as usize;
    by_depth.truncate(depth.saturating_sub(1));
    by_depth.resize(depth, so_far.position_score());
}

/// The moves of a search that can be relied on: the whole of a proved line, or else its first move.
fn sure_moves<M: Copy>(analysis: &Analysis<M>) -> &[M] {
    let line = analysis.best_line().moves();
    if analysis.score().is_exact() { line } else { &line[..1] }
}

/// Whether the game is over at `end`, in favour of the side that `score` favours at `start`.
fn ends_as_scored<G: Game>(start: &G, end: &G, score: Score) -> bool {
    end.outcome().is_some_and(|outcome| {
        Score::of_outcome(outcome, start.side_to_move()).value().signum() == score.value().signum()
    })
}
