//! Scoring a played move and the best move on equal terms.

use super::Judgement;
use crate::game::{Score, is_decisive};
use crate::games::{GameKind, Grid};
use crate::search::{Engine, Limits, Line, StopHandle};

/// The nodes for one search of Ultimate. Most moves take one search or two.
const NODES: u64 = 110_000;
/// The nodes for each search that makes a line longer.
const LINE_NODES: u64 = 6_000;
/// The plies of a line that does not end in a proved win: enough to show the longest trap.
pub(super) const LINE_PLIES: usize = 10;

/// A move with the play that is expected to follow, and what it is worth to its side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Scored<M> {
    pub line: Vec<M>,
    pub score: Score,
}

/// What one search found out about a position.
pub(super) struct Study<M> {
    /// The expected play, which is empty if the game is over.
    line: Vec<M>,
    pub score: Score,
    /// The score after each iteration that was completed, from depth 1 on.
    by_depth: Vec<Score>,
}

impl<M: Copy> Study<M> {
    fn best_move(&self) -> Option<M> {
        self.line.first().copied()
    }

    /// The line of `mv`, which led to this position, as it looks at `depth`.
    fn behind(&self, mv: M, depth: usize) -> Scored<M> {
        Scored { line: [&[mv], &self.line[..]].concat(), score: of_move(self.score_at(depth)) }
    }

    /// `mv`, which led to this position, as both the played move and the best.
    pub fn alone(&self, mv: M) -> [Scored<M>; 2] {
        [(); 2].map(|()| self.behind(mv, usize::MAX))
    }

    /// Takes in the best move, if the closer look at it held a surprise.
    pub fn revised(self, best: &Scored<M>) -> Study<M> {
        let best_score = best.score;
        if self.is_proved() || !(is_drop(self.score, best_score) || is_drop(best_score, self.score))
        {
            return self;
        }
        // Other moves may win sooner, or not lose at all.
        let score = match best_score.plies_to_win() {
            Some(_) => Score::inexact(best_score.value()),
            None => Score::from_estimate(best_score.value()),
        };
        Study { line: best.line.clone(), score, by_depth: vec![score; self.by_depth.len()] }
    }

    fn is_proved(&self) -> bool {
        self.score.estimate().is_none()
    }

    /// A proof holds at every depth.
    fn score_at(&self, depth: usize) -> Score {
        let at_depth = self.by_depth.iter().take(depth).next_back().filter(|_| !self.is_proved());
        at_depth.copied().unwrap_or(self.score)
    }

    fn depth(&self) -> usize {
        if self.is_proved() { usize::MAX } else { self.by_depth.len() }
    }
}

/// Its methods return `None` once they are stopped.
pub(super) struct Scorer<'a, G: Grid> {
    engine: Engine<G>,
    stop: &'a StopHandle,
}

impl<'a, G: Grid> Scorer<'a, G> {
    pub fn new(stop: &'a StopHandle) -> Scorer<'a, G> {
        // With X's forced win in view, all of O's moves would be lost and all others of X blunders.
        Scorer { engine: G::engine().with_strategy(None), stop }
    }

    pub fn study(&mut self, position: &G) -> Option<Study<G::Move>> {
        self.study_to(position, usize::MAX)
    }

    /// `played` and the best move, given the studies of the positions before and after `played`.
    ///
    /// Estimates swing from one depth to the next, so the two moves are compared at the same one.
    pub fn compare(
        &mut self,
        position: &G,
        before: &Study<G::Move>,
        played: G::Move,
        after: &Study<G::Move>,
    ) -> Option<[Scored<G::Move>; 2]> {
        let pair = if before.is_proved() {
            self.against_proof(position, before, played, after)?
        } else if let Some(rival) = self.rival(position, before, played, after) {
            self.against_rival(position, rival, played, after)?
        } else {
            after.alone(played)
        };
        (!self.stop.is_stopped()).then_some(pair)
    }

    /// `played`, and the better of it and `rival`.
    pub fn against_rival(
        &mut self,
        position: &G,
        rival: G::Move,
        played: G::Move,
        after: &Study<G::Move>,
    ) -> Option<[Scored<G::Move>; 2]> {
        let other = self.study_to(&position.play_unchecked(rival), after.depth())?;
        let depth = other.depth().min(after.depth());
        Some(with_better(after.behind(played, depth), other.behind(rival, depth)))
    }

    fn against_proof(
        &mut self,
        position: &G,
        before: &Study<G::Move>,
        played: G::Move,
        after: &Study<G::Move>,
    ) -> Option<[Scored<G::Move>; 2]> {
        let best = Scored { line: before.line.clone(), score: before.score };
        let mut own = match after.is_proved() {
            _ if before.best_move() == Some(played) => best.clone(),
            true => after.behind(played, usize::MAX),
            // The table now holds what the proof found out on its way.
            false => self.study(&position.play_unchecked(played))?.behind(played, usize::MAX),
        };
        if own.score.estimate().is_some() && own.score.value() >= best.score.value() {
            // No move is worth more than the position is proved to be, whatever its estimate.
            own.score = Score::inexact(best.score.value());
            return Some([own, best]);
        }
        Some(with_better(own, best))
    }

    /// Makes a line long enough to show what happens: to the end if it is proved to win or lose.
    pub fn play_out(&mut self, position: &G, mv: &mut Scored<G::Move>) {
        let plies = if is_decisive(mv.score.value()) { usize::MAX } else { LINE_PLIES };
        let limits = Limits::new().stop_on(self.stop).nodes(LINE_NODES);
        mv.line.truncate(plies);
        let mut end = mv.line.iter().fold(*position, |at, &next| at.play_unchecked(next));
        while mv.line.len() < plies
            && let Some(analysis) = self.engine.search(&end, &limits, |_| {})
        {
            let sure = if analysis.score().is_exact() { plies - mv.line.len() } else { 1 };
            for &next in analysis.best_line().moves().iter().take(sure) {
                mv.line.push(next);
                end = end.play_unchecked(next);
            }
        }
        // Short searches can lose the thread of a long win, and another ending would mislead.
        let ending = end.outcome().map(|end| Score::of_outcome(end, position.side_to_move()));
        if ending.is_none_or(|ending| ending.value().signum() != mv.score.value().signum()) {
            mv.line.truncate(LINE_PLIES);
        }
    }

    /// The move to hold `played` against: the best one or, if `played` only looked best until the
    /// position after it was studied, the next best.
    fn rival(
        &mut self,
        position: &G,
        before: &Study<G::Move>,
        played: G::Move,
        after: &Study<G::Move>,
    ) -> Option<G::Move> {
        if before.best_move() != Some(played) {
            return before.best_move();
        }
        if !is_drop(before.score, of_move(after.score)) {
            return None;
        }
        let every_move = self.engine.analyze(position, &self.limits(), |_| {})?;
        every_move.lines().iter().map(Line::first_move).find(|&mv| mv != played)
    }

    /// Five is always solved.
    fn limits(&self) -> Limits {
        let limits = Limits::new().stop_on(self.stop);
        if G::KIND == GameKind::Five { limits } else { limits.nodes(NODES) }
    }

    /// Stops through a handle at `depth`, since a limit on depth would turn off proofs.
    fn study_to(&mut self, position: &G, depth: usize) -> Option<Study<G::Move>> {
        let deep_enough = StopHandle::new();
        let limits = self.limits().stop_on(&deep_enough);
        let mut by_depth = Vec::new();
        let analysis = self.engine.search(position, &limits, |so_far| {
            // The last report may repeat a depth, with what an unfinished iteration has added.
            by_depth.truncate((so_far.depth() as usize).saturating_sub(1));
            by_depth.resize(so_far.depth() as usize, so_far.score());
            if by_depth.len() >= depth {
                deep_enough.stop();
            }
        });
        let (line, score) = match analysis {
            Some(analysis) => (analysis.best_line().moves().to_vec(), analysis.score()),
            None => (Vec::new(), Score::of_outcome(position.outcome()?, position.side_to_move())),
        };
        (!self.stop.is_stopped()).then_some(Study { line, score, by_depth })
    }
}

/// `played`, and then `rival` if that is better or else `played` again.
fn with_better<M: Copy>(played: Scored<M>, rival: Scored<M>) -> [Scored<M>; 2] {
    let best = if rival.score.value() > played.score.value() { rival } else { played.clone() };
    [played, best]
}

fn is_drop(from: Score, to: Score) -> bool {
    Judgement::of(from.chance() - to.chance()).is_some()
}

/// The score of a move, from that of the position after it.
fn of_move(reply: Score) -> Score {
    lengthened(reply.flipped(), 1)
}

/// The score of the position after a move, from that of the move.
pub(super) fn of_reply(mv: Score) -> Score {
    lengthened(mv.flipped(), -1)
}

fn lengthened(score: Score, plies: i32) -> Score {
    let value = score.value();
    let value = if is_decisive(value) { value - plies * value.signum() } else { value };
    if score.is_exact() { Score::exact(value) } else { Score::inexact(value) }
}
