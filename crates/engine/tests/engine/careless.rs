//! A caller's mistakes and extremes may give wrong scores, but every call returns.

use std::time::Duration;

use ninefold::{
    Ai, Engine, Evaluator, Game, Human, Limits, Match, Outcome, Question, Score, Seat, Side, Step,
    StopReason,
};

/// Take one to three stones, with whatever knowledge a test makes up.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Nim {
    stones: u8,
    mover: Side,
    bounds: (Score, Score),
    candidates: usize,
    plies_left: u32,
}

const HONEST: Nim = Nim {
    stones: 9,
    mover: Side::X,
    bounds: (Score::loss_in(1), Score::win_in(1)),
    candidates: 3,
    plies_left: 9,
};

impl Game for Nim {
    type Move = u8;
    const MOVE_COUNT: usize = 4;

    fn move_index(take: u8) -> usize {
        take.into()
    }

    fn side_to_move(&self) -> Side {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.stones == 0).then_some(Outcome::Win(self.mover.other()))
    }

    fn legal_moves(&self) -> impl ExactSizeIterator<Item = u8> + use<> {
        1..=self.stones.min(3)
    }

    fn play_unchecked(&self, take: u8) -> Nim {
        Nim { stones: self.stones - take, mover: self.mover.other(), ..*self }
    }

    fn key(&self) -> u64 {
        u64::from(self.stones) << 1 | self.mover as u64
    }

    fn bounds(&self) -> (Score, Score) {
        self.bounds
    }

    fn candidates(&self) -> impl Iterator<Item = u8> + use<> {
        self.legal_moves().take(self.candidates)
    }

    fn move_priority(&self, take: u8) -> i32 {
        if take == 1 { i32::MIN } else { i32::MAX }
    }

    fn max_plies_left(&self) -> u32 {
        self.plies_left
    }
}

struct Extreme<const SELECTIVE: bool>;

impl<const SELECTIVE: bool> Evaluator<Nim> for Extreme<SELECTIVE> {
    type State = ();
    const SELECTIVE: bool = SELECTIVE;

    fn init(&self, _: &Nim) {}

    fn evaluate(&self, (): &(), nim: &Nim) -> i32 {
        if nim.stones.is_multiple_of(3) { i32::MIN } else { i32::MAX }
    }
}

fn engines() -> [Engine<Nim>; 2] {
    [Engine::new(Extreme::<false>), Engine::new(Extreme::<true>)].map(|mut engine| {
        engine.set_table_size(1).unwrap();
        engine
    })
}

#[test]
fn wrong_knowledge_still_gives_a_legal_move() {
    let scores = [Score::loss_in(0), Score::DRAW, Score::from_estimate(100), Score::win_in(0)];
    let all_bounds = scores.iter().flat_map(|&worst| scores.map(|best| (worst, best)));
    for bounds in all_bounds.chain([HONEST.bounds]) {
        for (candidates, plies_left) in
            [(3, 9), (0, 9), (1, 9), (3, 0), (3, 1), (3, 3), (3, u32::MAX)]
        {
            let nim = Nim { bounds, candidates, plies_left, ..HONEST };
            for mut engine in engines() {
                let best = engine.search(&nim, &Limits::new(), |_| {}).unwrap().best_move();
                assert!(nim.play(best).is_ok(), "{nim:?}");
                assert_eq!(engine.analyze(&nim, &Limits::new(), |_| {}).unwrap().lines().len(), 3);
                let solution = engine.solve(&nim, &Limits::new(), |_| {});
                assert!(solution.best_moves().iter().all(|&mv| nim.play(mv).is_ok()), "{nim:?}");
            }
        }
    }
}

#[test]
fn extreme_estimates_and_limits_leave_proofs_true() {
    let limits = Limits::new().time(Duration::MAX).nodes(u64::MAX).depth(u32::MAX);
    for mut engine in engines() {
        let found = engine.search(&HONEST, &limits, |_| {}).unwrap();
        assert_eq!((found.best_move(), found.score()), (1, Score::win_in(5)));
        let mut game =
            Match::new(HONEST, Seat::new(Ai::new(engine, limits.clone())), Seat::new(Human));
        assert_eq!(game.step(None, Duration::MAX), Ok(Step::Moved(Side::X, 1)));
    }
}

#[test]
fn the_solver_says_why_it_gave_up() {
    let won = (Score::win_in(1), Score::win_in(1));
    for (nim, limits, reason) in [
        (HONEST, Limits::new(), None),
        (HONEST, Limits::new().nodes(0), Some(StopReason::Limit)),
        (Nim { plies_left: 1, ..HONEST }, Limits::new(), Some(StopReason::GameTooLong)),
        (Nim { bounds: won, ..HONEST }, Limits::new(), Some(StopReason::Contradiction)),
    ] {
        for question in [Question::Everything, Question::Result] {
            for mut engine in engines() {
                let solution = engine.solve_for(&nim, question, &limits, |_| {});
                assert_eq!(solution.stop_reason(), reason, "{nim:?} {question:?}");
            }
        }
    }
}
