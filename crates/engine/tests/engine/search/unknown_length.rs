//! Games that do not say how long they last, and games that need not end.

use ninefold::{
    Engine, Five, Game, Limits, Outcome, Question, Score, Side, StopReason, check_game,
};

use super::{Bare, TrustedNoise, noise};
use crate::support::{endgames, small, solved};

#[test]
fn a_draw_is_proved_soon_after_the_search_reaches_the_end() {
    let mut solver = small(Engine::new(noise::<Five>));
    let mut engines = [Engine::new(noise::<Bare<Five>>), Engine::new(TrustedNoise)].map(small);
    let draws = endgames(Five::new(), 10).filter(|end| solved(&mut solver, end) == Score::DRAW);
    for position in draws.take(10).map(Bare) {
        for engine in &mut engines {
            engine.clear();
            let best = engine.search(&position, &Limits::new(), |_| {}).unwrap();
            engine.clear();
            let all = engine.analyze(&position, &Limits::new(), |_| {}).unwrap();
            for found in [best, all] {
                assert_eq!(found.score(), Score::DRAW, "{position:?}");
                assert!(found.depth() <= 25, "depth {} in {position:?}", found.depth());
            }
        }
    }
}

/// Pass, or take one stone or two. Whoever takes the last wins, so with three both pass for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Passing {
    stones: u8,
    mover: Side,
}

impl Game for Passing {
    type Move = u8;
    const MOVE_COUNT: usize = 3;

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
        u8::from(self.stones == 0)..=self.stones.min(2)
    }

    fn play_unchecked(&self, take: u8) -> Passing {
        Passing { stones: self.stones - take, mover: self.mover.other() }
    }

    fn key(&self) -> u64 {
        u64::from(self.stones) << 1 | self.mover as u64
    }
}

#[test]
fn the_solver_says_that_a_game_can_repeat() {
    let (endless, none) = (Passing { stones: 7, mover: Side::X }, Limits::new());
    assert!(check_game(&endless, 1_000).unwrap_err().to_string().contains("repeat"));
    for threads in [1, 2] {
        for mut engine in [Engine::new(noise::<Passing>), Engine::new(TrustedNoise)].map(small) {
            engine.set_threads(threads).unwrap();
            for question in [Question::Everything, Question::Result] {
                let found = engine.solve_for(&endless, question, &none, |_| {});
                assert_eq!(
                    (found.result(), found.stop_reason()),
                    (None, Some(StopReason::GameTooLong))
                );
            }
            let found = engine.solve_for(&endless, Question::WinWithin(30), &none, |_| {});
            assert_eq!((found.is_win_ruled_out(), found.stop_reason()), (true, None));
            let found = engine.search(&endless, &Limits::new().nodes(50_000), |_| {}).unwrap();
            assert_eq!(found.score().result(), None);
        }
    }
}

#[test]
fn a_short_win_is_solved_although_the_game_can_repeat() {
    let position = Passing { stones: 2, mover: Side::X };
    let found = small(Engine::new(noise::<Passing>)).solve(&position, &Limits::new(), |_| {});
    assert_eq!((found.score(), found.best_moves()), (Some(Score::win_in(1)), &[2][..]));
    assert_eq!(found.stop_reason(), None);
}
