//! Iterative deepening at the root, with a try at a proof after each iteration.

use std::cmp::Reverse;

use super::meter::{Allowance, Stopped};
use super::tree::{Tree, limits_of};
use super::{Analysis, INFINITY, Line, Strategy};
use crate::game::{Game, MAX_ESTIMATE, MAX_PLIES, Score, is_decisive, is_win};

/// With at most this many plies left, a proof is worth as much time as a full-width search.
const SMALL_GAME: u32 = 25;
/// A proof takes about two to the power of this percentage of the plies left, in nodes.
const PROOF_GROWTH: u32 = 75;
/// The nodes that a proof in reach gets at the least.
const FIRST_TRY: u64 = 2_000;

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    Study,
    /// A move in a game: the best one, and of those that draw, the one that sets the most traps.
    /// No time is spent on a forced move.
    Contest,
}

pub(super) struct Root<'r, 'a, G: Game> {
    tree: &'r mut (dyn Tree<'a, G> + 'a),
    position: &'r G,
    goal: Goal,
    /// How many of the lines the caller wants.
    wanted: usize,
    /// Whether the caller wants just the best of all legal moves.
    is_plain: bool,
    /// Best first. The scores after the wanted ones are only upper bounds.
    lines: Vec<Line<G::Move>>,
    depth: u32,
    /// The nodes that went into proofs.
    proof_nodes: u64,
}

impl<'r, 'a, G: Game> Root<'r, 'a, G> {
    /// `moves` are the legal ones. Of equally good moves, the earliest is chosen.
    pub fn new(
        tree: &'r mut (dyn Tree<'a, G> + 'a),
        position: &'r G,
        goal: Goal,
        moves: &[G::Move],
        wanted: usize,
    ) -> Self {
        let is_plain = wanted == 1 && moves.len() == position.legal_moves().len();
        let wanted = wanted.min(moves.len());
        let lines = moves.iter().map(|&mv| Line::new(vec![mv], Score::inexact(0))).collect();
        Root { tree, position, goal, wanted, is_plain, lines, depth: 0, proof_nodes: 0 }
    }

    pub fn search(
        mut self,
        max_depth: Option<u32>,
        strategy: Option<&Strategy<G>>,
        progress: &mut dyn FnMut(&Analysis<G::Move>),
    ) -> Analysis<G::Move> {
        let plies_left = self.position.max_plies_left().clamp(1, MAX_PLIES);
        // A selective search sees less far than its depth, so it may go on beyond the game's end.
        let last = max_depth.unwrap_or(2 * plies_left).clamp(1, 2 * plies_left);
        let may_solve = max_depth.is_none_or(|depth| depth >= plies_left);
        let strides = max_depth.is_some() && self.is_plain && !self.tree.is_selective();

        self.tree.meter().allow(Allowance::Granted);
        let mut going = self.deepen(1).is_ok() && !self.follow(strategy);
        while going {
            let proved = if self.depth == last && may_solve {
                self.prove(Allowance::Limits, true).is_ok()
            } else {
                self.try_to_prove(may_solve)
            };
            let no_choice = self.goal == Goal::Contest && self.lines.len() == 1;
            if proved || self.depth == last || no_choice || self.tree.meter().is_spent() {
                break;
            }
            progress(&self.analysis());
            self.tree.meter().allow(Allowance::Limits);
            // At full width, estimates swing with the side that moves last. So on the way to a
            // given depth, the depths in between that end on the other side are of little use.
            let skip = strides && (last - self.depth).is_multiple_of(2);
            going = self.deepen(self.depth + 1 + u32::from(skip)).is_ok();
        }
        let analysis = self.analysis();
        progress(&analysis);
        analysis
    }

    /// Searches only to fill the shared table, until the main thread ends the search.
    pub fn help(mut self) {
        self.tree.meter().make_helper();
        let _ = (1..=MAX_PLIES).try_for_each(|depth| self.deepen(depth));
    }

    /// Takes in what `strategy` knows, and says whether that ends the search.
    fn follow(&mut self, strategy: Option<&Strategy<G>>) -> bool {
        let moves = self.lines.iter().map(Line::first_move);
        let Some(line) = strategy.and_then(|s| s.winning_line(self.tree, self.position, moves))
        else {
            return false;
        };
        if self.lines.iter().any(|old| old.first_move() == line.first_move()) {
            self.promote(line);
        }
        self.is_plain
    }

    /// One iteration. When it is stopped, what it has found so far is kept.
    fn deepen(&mut self, depth: u32) -> Result<(), Stopped> {
        let scored = if depth == 1 { self.lines.len() } else { self.wanted };
        let done = (0..scored).try_for_each(|index| self.score(index, depth as i32));
        self.lines[..scored].sort_by_key(|line| Reverse(line.score));
        done?;
        for index in scored..self.lines.len() {
            self.challenge(index, depth as i32).inspect_err(|_| self.avoid_loss(index))?;
        }
        self.lines[scored..].sort_by_key(|line| Reverse(line.score));
        self.depth = depth;
        Ok(())
    }

    /// Finds one move's value.
    fn score(&mut self, index: usize, depth: i32) -> Result<(), Stopped> {
        let (mv, known) = (self.lines[index].first_move(), self.lines[index].score);
        if !known.is_exact() {
            let value = self.tree.estimate(self.position, mv, depth, (-INFINITY, INFINITY), 0)?;
            // A proved result outranks an estimate, and the shorter of two proofs is nearer.
            if !is_decisive(known.value()) || value.abs() > known.value().abs() {
                self.lines[index] = self.estimated_line(mv, value, depth);
            }
        }
        Ok(())
    }

    /// Sees whether one move beats the last of the wanted ones, and puts it among them if so.
    fn challenge(&mut self, index: usize, depth: i32) -> Result<(), Stopped> {
        let (mv, alpha) =
            (self.lines[index].first_move(), self.lines[self.wanted - 1].score.value());
        let value = self.tree.estimate(self.position, mv, depth, (alpha, INFINITY), index)?;
        if value > alpha {
            let line = self.estimated_line(mv, value, depth);
            self.lines.remove(index);
            let rank = self.lines[..self.wanted].partition_point(|old| old.score.value() >= value);
            self.lines.insert(rank, line);
        } else if !self.lines[index].score.is_exact() || self.is_plain {
            // Only the order needs this bound, and it must not be taken for a proof later.
            self.lines[index].score = Score::from_estimate(value);
        }
        Ok(())
    }

    /// After a stop: a move that is known to lose gives way to one from `unseen` on that is not.
    fn avoid_loss(&mut self, unseen: usize) {
        let loses = |line: &Line<_>| line.score.value() <= -MAX_ESTIMATE;
        if loses(&self.lines[0])
            && let Some(hope) = self.lines[unseen..].iter().find(|line| !loses(line))
        {
            self.promote(Line::new(vec![hope.first_move()], hope.score));
        }
    }

    /// Gives a proof as many nodes as the search has had, if one seems in reach or a result needs
    /// only its length. Says whether the search has nothing left to do.
    fn try_to_prove(&mut self, may_solve: bool) -> bool {
        let nodes = FIRST_TRY + self.tree.meter().own_nodes() - self.proof_nodes;
        let plies_left = self.position.max_plies_left().min(MAX_PLIES);
        let in_reach = plies_left * PROOF_GROWTH / 100 < nodes.ilog2()
            || plies_left <= SMALL_GAME && !self.tree.is_selective();
        let solves = may_solve && in_reach;
        let lacks_length =
            |line: &Line<_>| !line.score.is_exact() && line.score.estimate().is_none();
        (solves || self.lines[..self.wanted].iter().any(lacks_length))
            && self.prove(Allowance::Nodes(nodes), solves).is_ok()
    }

    /// Tries to make the wanted scores exact: all of them if `whole`, and otherwise those whose
    /// result is known. It succeeds only if the search has nothing left to do.
    fn prove(&mut self, allowance: Allowance, whole: bool) -> Result<(), Stopped> {
        let before = self.tree.meter().own_nodes();
        self.tree.meter().allow(allowance);
        let done =
            if self.is_plain { self.prove_best_move() } else { self.prove_every_move(whole) };
        self.proof_nodes += self.tree.meter().own_nodes() - before;
        done
    }

    fn prove_best_move(&mut self) -> Result<(), Stopped> {
        let known = self.lines[0].score.value();
        let (worst, best) = limits_of(self.position);
        let lower = if is_win(known) { known } else { worst };
        let value = self.tree.value_within(self.position, (lower, best))?;
        let moves: Vec<_> = self.lines.iter().map(Line::first_move).collect();
        let first = self.tree.first_to_achieve(self.position, moves.iter().copied(), value)?;
        let mut mv = first.ok_or(Stopped)?;
        self.tree.meter().allow(Allowance::Limits);
        if value == 0 && self.goal == Goal::Contest {
            mv = self.tree.trickiest_draw(self.position, moves.into_iter()).unwrap_or(mv);
        }
        let line = Line::new(self.tree.perfect_line(self.position, mv, value), Score::exact(value));
        self.promote(line);
        Ok(())
    }

    /// Proves the moves that are known to win or lose, and the others too if `whole`.
    fn prove_every_move(&mut self, whole: bool) -> Result<(), Stopped> {
        let mut open: Vec<_> =
            self.lines.iter_mut().filter(|line| !line.score.is_exact()).collect();
        open.retain(|line| whole || line.score.estimate().is_none());
        // The shorter a known result, the cheaper its proof.
        open.sort_by_key(|line| Reverse(line.score.value().abs()));
        let done = open.into_iter().try_for_each(|line| {
            let value = self.tree.move_value(self.position, line.first_move())?;
            *line = Line::new(vec![line.first_move()], Score::exact(value));
            Ok(())
        });
        self.lines.sort_by_key(|line| Reverse(line.score));
        let all_exact = self.lines.iter().all(|line| line.score.is_exact());
        if all_exact {
            self.tree.meter().allow(Allowance::Limits);
        }
        let best = &mut self.lines[0];
        if best.score.is_exact() {
            best.moves = self.tree.perfect_line(self.position, best.moves[0], best.score.value());
        }
        done.and(if all_exact { Ok(()) } else { Err(Stopped) })
    }

    /// Puts `line` first, in place of the old line of its move.
    fn promote(&mut self, line: Line<G::Move>) {
        self.lines.retain(|old| old.first_move() != line.first_move());
        self.lines.insert(0, line);
    }

    /// `mv`, and then the best moves that the table remembers.
    fn estimated_line(&self, mv: G::Move, value: i32, depth: i32) -> Line<G::Move> {
        let mut position = self.position.play_unchecked(mv);
        // The end of the game needs no proof.
        let score = match position.outcome() {
            Some(_) => Score::exact(value),
            None => Score::inexact(value),
        };
        let mut moves = vec![mv];
        while let Some(next) = self.tree.remembered_move(&position)
            && moves.len() < depth as usize
        {
            moves.push(next);
            position = position.play_unchecked(next);
        }
        Line::new(moves, score)
    }

    fn analysis(&mut self) -> Analysis<G::Move> {
        let meter = self.tree.meter();
        let (nodes, elapsed) = (meter.nodes(), meter.elapsed());
        Analysis { lines: self.lines[..self.wanted].to_vec(), depth: self.depth, nodes, elapsed }
    }
}
