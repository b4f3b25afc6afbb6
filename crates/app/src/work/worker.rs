//! Answers requests.

use std::sync::Arc;

use ninefold::{
    Ai, Analysis, Engine, GameKind, Grid, History, Level, Limits, Merit, Review, ReviewedMove,
    Role, Rules, Side, StopHandle, for_game,
};
use ninefold_lessons::Goal;

use super::edge::edge;
use super::{Advice, Answer, Reply, Request, Task};
use crate::defaults::{HINT_TIME, PONDER_TIME, SCORES_TIME};
use crate::view::Cell;

/// Answers the requests of one lane. It keeps its engines, whose tables speed up the next answer.
#[derive(Default)]
pub struct Worker {
    /// The game that it was last asked about, and the [`Engines`] for that.
    engines: Option<(GameKind, Box<dyn AnyEngines>)>,
}

type Stop = Arc<dyn Fn() -> bool + Send + Sync>;

type Progress<'a> = &'a mut dyn FnMut(Answer);

/// An AI, after the role and the seed that it was made from.
type Player<G> = ((Role, u64), Ai<G>);

/// [`Engines`] of either game.
trait AnyEngines: Send {
    fn answer(&mut self, request: &Request, stop: &Stop, progress: Progress) -> Option<Answer>;
}

struct Engines<G: Grid> {
    players: [Option<Player<G>>; 2],
    adviser: Engine<G>,
}

impl Worker {
    /// Works on the caller's thread until it has reported its last reply, or until `stop` says so.
    pub fn answer(
        &mut self,
        request: &Request,
        stop: impl Fn() -> bool + Send + Sync + 'static,
        report: &mut dyn FnMut(Reply),
    ) {
        let stop: Stop = Arc::new(stop);
        let mut progress = |answer| report(Reply { answer, is_last: false });
        let game = request.game.kind();
        self.engines.take_if(|(kind, _)| *kind != game);
        let (_, engines) = self.engines.get_or_insert_with(|| {
            for_game!(game, G => {
                (game, Box::new(Engines { players: [None, None], adviser: G::engine() }) as _)
            })
        });
        let answer = engines.answer(request, &stop, &mut progress);
        if !stop() {
            report(Reply { answer: answer.unwrap_or(Answer::Refused), is_last: true });
        }
    }
}

impl<G: Grid> AnyEngines for Engines<G> {
    fn answer(&mut self, request: &Request, stop: &Stop, progress: Progress) -> Option<Answer> {
        let history = request.game.get::<G>()?.history().clone();
        let (position, asked) = (history.position(), Arc::clone(stop));
        let limits = Limits::new().stop_when(move || asked());
        match request.task {
            Task::Move { role, seed, time } => {
                let limits = time.into_iter().fold(limits, Limits::time);
                let ai = self.player(position.side_to_move(), role, seed);
                Some(Answer::Move(Cell::of::<G>(ai.choose(position, &limits, |_| {})?.best_move())))
            }
            Task::Ponder { seed } => {
                let ai = self.player(position.side_to_move().other(), Role::Ai(Level::Max), seed);
                // With a number of nodes it searches a position of the book too.
                let limits = limits.time(PONDER_TIME).nodes(u64::MAX);
                ai.choose(position, &limits, |_| {}).map(|_| Answer::Pondered)
            }
            Task::Deal { dealing, seed } => {
                Some(Answer::Deal(G::opening(Rules::default(), dealing.deal(), seed).to_string()))
            }
            Task::Hint => {
                let found = self.adviser.search(position, &limits.time(HINT_TIME), |_| {});
                found.map(|found| advise(position, &found))
            }
            Task::Scores => {
                let limits = if G::IS_SOLVED { limits } else { limits.time(SCORES_TIME) };
                let report = |so_far: &_| progress(advise(position, so_far));
                self.adviser.analyze(position, &limits, report).map(|all| advise(position, &all))
            }
            Task::Review => review(&history, stop, progress),
            Task::Judge(goal) => judge(history, goal),
            Task::Retry { best } => retry(history, best),
        }
    }
}

impl<G: Grid> Engines<G> {
    /// For another program, `max` stands in.
    fn player(&mut self, side: Side, role: Role, seed: u64) -> &mut Ai<G> {
        let level = if let Role::Ai(level) = role { level } else { Level::Max };
        let player = &mut self.players[side as usize];
        player.take_if(|(made_from, _)| *made_from != (role, seed));
        &mut player.get_or_insert_with(|| ((role, seed), Ai::at_level(level, seed))).1
    }
}

fn advise<G: Grid>(position: &G, analysis: &Analysis<G::Move>) -> Answer {
    let merit = Merit::of(position, analysis.best_move());
    Answer::Advice(Advice { analysis: analysis.clone().map(Cell::of::<G>), merit })
}

fn review<G: Grid>(game: &History<G>, stop: &Stop, progress: Progress) -> Option<Answer> {
    let handle = StopHandle::new();
    let review = Review::of(game, &handle, |done, total| {
        progress(Answer::Progress(done as f32 / total.max(1) as f32));
        if stop() {
            handle.stop();
        }
    })?;
    let moves = game.positions().iter().zip(review.moves());
    let merits = moves.map(|(position, mv)| edge(position, mv.best_move(), mv.played())).collect();
    Some(Answer::Review(review.map(Cell::of::<G>), merits))
}

fn retry<G: Grid>(mut game: History<G>, best: Cell) -> Option<Answer> {
    let tried = game.undo()?;
    let judged = ReviewedMove::retry(game.position(), tried, best.to_move::<G>()?).ok()?;
    Some(Answer::Retry(judged.map(Cell::of::<G>).into()))
}

fn judge<G: Grid>(mut game: History<G>, goal: Goal) -> Option<Answer> {
    let tried = game.undo()?;
    let verdict = ninefold_lessons::judge(game.position(), tried, goal).ok()?;
    Some(Answer::Judge(verdict.map(Cell::of::<G>)))
}
