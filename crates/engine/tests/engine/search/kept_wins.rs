//! What is proved is not forgotten, and not left unsaid.

use std::time::Duration;

use ninefold::{
    Ai, Deal, Five, Game, GameResult, Grid, Level, Limits, Question, Rules, Score, Ultimate,
};

use super::score_of_move;
use crate::support::{endgames, play, small, solved};

#[test]
fn an_announced_win_is_played_on_a_small_budget() {
    let moves = "62 27 77 78 82 26 61 11 18 83 33 35 53 30 05 51 10 03 37 75 50 06 66 65 56 64 44 41 14 40 02 28 84";
    let position = play(Ultimate::new(Rules::Standard), moves);
    let mut max = Ai::at_level(Level::Max, 1);
    let first = max.choose(&position, &Limits::new(), |_| {}).unwrap();
    assert_eq!(first.score().result(), Some(GameResult::Win));
    let next = max.choose(&play(position, "43 34"), &Limits::new().nodes(0), |_| {}).unwrap();
    assert!(["47", "48"].contains(&next.best_move().to_string().as_str()), "{next:?}");
    assert!(next.score() > first.score());
}

/// Between its moves the engine fills its table with something else.
#[test]
fn an_announced_win_is_kept_to_the_end_with_no_budget() {
    let elsewhere = Ultimate::new(Rules::Standard);
    let budgets =
        [Limits::new().nodes(0), Limits::new().time(Duration::ZERO), Limits::new().depth(1)];
    for &rules in Rules::ALL {
        let (mut engine, mut defender, mut wins) =
            (small(Ultimate::engine()), Ultimate::engine(), 0);
        for mut position in endgames(Ultimate::new(rules), 32) {
            let mut found = engine.search(&position, &Limits::new().nodes(20_000), |_| {}).unwrap();
            let Some(mut plies) = found.score().plies_to_win().filter(|&plies| plies > 8) else {
                continue;
            };
            for budget in budgets.iter().cycle() {
                position = position.play(found.best_move()).unwrap();
                let limits = Limits::new().nodes(5_000);
                let Some(reply) = defender.search(&position, &limits, |_| {}) else { break };
                position = position.play(reply.best_move()).unwrap();
                if wins == 0 {
                    (0..40).for_each(|_| {
                        drop(engine.search(&elsewhere, &Limits::new().nodes(0), |_| {}))
                    });
                    engine.search(&elsewhere, &Limits::new().nodes(400_000), |_| {});
                }
                let Some(next) = engine.search(&position, budget, |_| {}) else { break };
                let left = next.score().plies_to_win();
                assert!(left.is_some_and(|left| left + 2 <= plies), "{position} {next:?}");
                (found, plies) = (next, plies - 2);
            }
            wins += 1;
            if wins == 8 {
                break;
            }
        }
    }
}

#[test]
fn max_plays_five_perfectly_on_an_empty_clock() {
    let mut solver = Five::engine();
    let deals = (0..40).map(|seed| Deal::any().position(seed));
    for position in deals.chain(["...../..oo./.x.../...xx/..o..".parse().unwrap()]) {
        let no_time = Limits::new().time(Duration::ZERO);
        let choice = Ai::at_level(Level::Max, 0).choose(&position, &no_time, |_| {}).unwrap();
        let score =
            score_of_move(&position, choice.best_move(), |after| solved(&mut solver, after));
        assert_eq!(score, solved(&mut solver, &position), "{position}");
    }
}

#[test]
fn the_forced_win_is_reported_for_both_sides() {
    let (start, few) = (Ultimate::new(Rules::Original), Limits::new().nodes(1_000));
    let mut engine = small(Ultimate::engine());
    let solution = engine.solve(&start, &few, |_| {});
    assert_eq!((solution.score(), solution.best_moves()), (None, &[][..]));
    assert_eq!(solution.known_score().and_then(Score::plies_to_win), Some(43));
    assert_eq!(solution.best_move(), "44".parse().ok());
    let sooner = engine.solve_for(&start, Question::WinWithin(41), &few, |_| {});
    assert_eq!((sooner.result(), sooner.is_win_ruled_out()), (None, false));

    let lost = play(start, "44");
    assert_eq!(engine.search(&lost, &few, |_| {}).unwrap().score().plies_to_loss(), Some(42));
    let all = engine.analyze(&lost, &few, |_| {}).unwrap();
    assert!(all.lines().iter().all(|line| line.score().result() == Some(GameResult::Loss)));
}
