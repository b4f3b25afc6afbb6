//! The games of the examples, against brute force.

use std::collections::HashMap;

use ninefold::{Engine, Five, Game, Limits, Outcome, Score, Side, check_game, perft};

use crate::connect_four::ConnectFour;
use crate::kalah::Kalah;
use crate::minimax::{by_engine, minimax};
use crate::support::{brute_force, endgames, random_plies, score_of_move, small, solved};

fn connect_four(columns: &str) -> ConnectFour {
    let columns = columns.bytes().map(|digit| digit - b'0');
    columns.fold(ConnectFour::default(), |position, column| position.play(column).unwrap())
}

#[test]
fn both_keep_the_contract() {
    assert_eq!(check_game(&ConnectFour::default(), 100_000), Ok(()));
    assert_eq!(check_game(&Kalah::<3>::new(3), 100_000), Ok(()));
    assert_eq!(check_game(&Kalah::<6>::new(4), 50_000), Ok(()));
}

#[test]
fn connect_four_is_won_by_four_in_any_direction() {
    for columns in ["1212121", "1122334", "12234334544", "76654554344"] {
        assert_eq!(connect_four(columns).outcome(), Some(Outcome::Win(Side::X)), "{columns}");
    }
    // Three at the top of one column and one at the bottom of the next make no line.
    assert_eq!(connect_four("21717117161").outcome(), None);
    // Of the 7^7 sequences of columns, only the seven that overfill one are not legal.
    assert_eq!(perft(&ConnectFour::default(), 7), 7_u64.pow(7) - 7);
}

#[test]
fn connect_four_is_solved_as_by_brute_force() {
    let (mut engine, mut truths) = (small(Engine::new(ConnectFour::evaluate)), HashMap::new());
    for position in endgames(ConnectFour::default(), 13).take(40) {
        let truth = brute_force(&position, &mut truths);
        let mut of_move = |mv| score_of_move(&position, mv, |p| brute_force(p, &mut truths));
        let best: Vec<_> = position.legal_moves().filter(|&mv| of_move(mv) == truth).collect();
        let found = engine.solve(&position, &Limits::new(), |_| {});
        assert_eq!((found.score(), found.best_moves()), (Some(truth), &best[..]), "{position:?}");
    }
    assert_eq!(solved(&mut engine, &connect_four("4455")), Score::win_in(3));
}

#[test]
fn kalah_gives_another_turn_and_captures() {
    let again = Kalah::<6>::new(4).play(2).unwrap();
    assert_eq!((again.side_to_move(), again.evaluate()), (Side::X, 100));
    // X's seed from pit 0 falls into the empty pit 1, and takes O's one seed opposite.
    let before = [1, 3].iter().fold(Kalah::<4>::new(1), |now, &pit| now.play(pit).unwrap());
    let captured = before.play(0).unwrap().play(0).unwrap();
    assert_eq!(Side::BOTH.map(|side| captured.count(side)), [5, 3]);
}

#[test]
fn the_margin_of_kalah_is_that_of_brute_force() {
    fn margin(position: Kalah<3>, known: &mut HashMap<Kalah<3>, i32>) -> i32 {
        if let Some(&margin) = known.get(&position) {
            return margin;
        }
        let margins = position.legal_moves().map(|pit| margin(position.play_unchecked(pit), known));
        let best = if position.side_to_move() == Side::X { margins.max() } else { margins.min() };
        let best = best.unwrap_or(position.count(Side::X) - position.count(Side::O));
        known.insert(position, best);
        best
    }
    let (mut engine, mut known) = (small(Engine::new(Kalah::evaluate)), HashMap::new());
    for position in random_plies(Kalah::new(3), 8).map(|ply| ply.after) {
        let truth = margin(position, &mut known);
        assert_eq!(position.margin(&mut engine), Some(truth), "{position:?}");
    }
}

#[test]
fn plain_minimax_agrees_with_the_engine() {
    let values: Vec<_> = (endgames(Five::new(), 7).take(60))
        .map(|position| (minimax(&position), by_engine(&position)))
        .collect();
    assert!(values.iter().all(|(plain, engine)| plain == engine), "{values:?}");
    assert!([-1, 0, 1].iter().all(|&value| values.contains(&(value, value))));
}
