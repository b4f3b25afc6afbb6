//! Scoring a played move and the best move on equal terms.

use super::Reason;
use super::explain::{explain, proved_win};
use super::study::{Comparison, FULL_DEPTH, Scored, Study, is_drop};
use crate::game::{Game, Score, is_decisive};
use crate::games::{GameKind, Grid};
use crate::search::{Analysis, Engine, Limits, Line, StopHandle};

/// The nodes for one search of Ultimate. Most moves take one search or two.
const ULTIMATE_NODES: u64 = 60_000;
/// The most nodes for each search that makes a line longer.
const LINE_NODES: u64 = 6_000;
/// The plies of a line that does not end in a proved win: enough to show the longest trap.
pub(super) const LINE_PLIES: usize = 10;

/// Says what is wrong with the played move of a comparison.
type Explainer<G> = fn(&G, &Comparison<<G as Game>::Move>) -> Option<Reason>;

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
        let explain: Explainer<G> = |position, moves| proved_win(position.side_to_move(), moves);
        Scorer { engine, nodes, explain, stop }
    }

    /// For a built-in game, whose tactics it knows. Five is always solved.
    pub fn built_in(stop: &'a StopHandle) -> Scorer<'a, G>
    where
        G: Grid,
    {
        let nodes = if G::KIND == GameKind::Five { u64::MAX } else { ULTIMATE_NODES };
        Scorer { explain, ..Scorer::new(G::engine(), nodes, stop) }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_stopped()
    }

    /// Searches `position` for all the nodes of one search.
    pub fn study(&mut self, position: &G) -> Option<Study<G::Move>> {
        self.study_to(position, FULL_DEPTH)
    }

    /// Holds `played` against the best move, given the studies of the positions before and after it.
    pub fn compare(
        &mut self,
        position: &G,
        before: &Study<G::Move>,
        played: G::Move,
        after: &Study<G::Move>,
    ) -> Option<Comparison<G::Move>> {
        let own = after.move_to_here(before.side, played, FULL_DEPTH);
        let comparison = if before.is_proved() {
            self.against_proof(position, before, own)?
        } else if let Some(rival) = self.rival(position, before, &own) {
            self.against_rival(position, rival, played, after)?
        } else {
            Comparison::unrivalled(own)
        };
        (!self.is_stopped()).then_some(comparison)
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
        let after_rival = self.study_to(&position.play_unchecked(rival), after.depth())?;
        let (mover, depth) = (position.side_to_move(), after_rival.depth().min(after.depth()));
        Some(Comparison::of(
            after.move_to_here(mover, played, depth),
            after_rival.move_to_here(mover, rival, depth),
        ))
    }

    /// Makes both lines long enough to show what happens, and says what was wrong with the played
    /// move.
    pub fn explain(&mut self, position: &G, moves: &mut Comparison<G::Move>) -> Option<Reason> {
        self.play_out(position, &mut moves.played);
        self.play_out(position, &mut moves.best);
        (self.explain)(position, moves)
    }

    /// Holds `played` against the best move of a position whose result `before` has proved.
    fn against_proof(
        &mut self,
        position: &G,
        before: &Study<G::Move>,
        mut played: Scored<G::Move>,
    ) -> Option<Comparison<G::Move>> {
        let (mv, best) =
            (played.line[0], Scored { line: before.line.clone(), score: before.score });
        if before.best_move() == Some(mv) {
            return Some(Comparison::unrivalled(best));
        }
        if played.score.estimate().is_some() {
            // The table now holds what the proof found out on its way.
            let after = self.study(&position.play_unchecked(mv))?;
            played = after.move_to_here(before.side, mv, FULL_DEPTH);
        }
        if played.score.estimate().is_some_and(|estimate| estimate >= best.score.value()) {
            // No move is worth more than the position is proved to be, whatever its estimate.
            played.score = Score::inexact(best.score.value());
            return Some(Comparison { played, best });
        }
        Some(Comparison::of(played, best))
    }

    /// The move to hold `played` against: the best one or, if `played` only looked best until the
    /// position after it was studied, the next best. `None` if it still looks best.
    fn rival(
        &mut self,
        position: &G,
        before: &Study<G::Move>,
        played: &Scored<G::Move>,
    ) -> Option<G::Move> {
        let mv = played.line[0];
        if before.best_move() != Some(mv) {
            return before.best_move();
        }
        if !is_drop(before.score, played.score) {
            return None;
        }
        let every_move = self.engine.analyze(position, &self.limits(), |_| {})?;
        every_move.lines().iter().map(Line::first_move).find(|&other| other != mv)
    }

    /// Gives the line of `mv` [`LINE_PLIES`] plies, or plays it to the end if it is proved to win or
    /// lose.
    fn play_out(&mut self, position: &G, mv: &mut Scored<G::Move>) {
        let plies = if is_decisive(mv.score.value()) { usize::MAX } else { LINE_PLIES };
        mv.line.truncate(plies);
        let end = self.extend(position, &mut mv.line, plies);
        // Short searches can lose the thread of a long win, and another ending would mislead.
        if !ends_as_scored(position, &end, mv.score) {
            mv.line.truncate(LINE_PLIES);
        }
    }

    /// Adds the moves of short searches to a `line` from `start`, until it has `plies` moves or the
    /// game is over. Returns its last position.
    fn extend(&mut self, start: &G, line: &mut Vec<G::Move>, plies: usize) -> G {
        let limits = self.limits().nodes(self.nodes.min(LINE_NODES));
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

    /// Searches `position` until it is `depth` plies deep, or the nodes are spent. It stops through
    /// a handle, since a limit on depth would turn off proofs.
    fn study_to(&mut self, position: &G, depth: usize) -> Option<Study<G::Move>> {
        let (side, deep_enough) = (position.side_to_move(), StopHandle::new());
        let mut by_depth = Vec::new();
        let analysis =
            self.engine.search(position, &self.limits().stop_on(&deep_enough), |so_far| {
                note_iteration(&mut by_depth, so_far);
                if by_depth.len() >= depth {
                    deep_enough.stop();
                }
            });
        let (line, score) = match analysis {
            Some(analysis) => (analysis.best_line().moves().to_vec(), analysis.score()),
            None => (Vec::new(), Score::of_outcome(position.outcome()?, side)),
        };
        (!self.is_stopped()).then_some(Study { side, line, score, by_depth })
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
    by_depth.resize(depth, so_far.score());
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
