//! What holds in every game, checked on games that proptest makes up.

use std::collections::HashSet;

use ninefold::{BoardState, Grid, Reader};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::support::{Ply, game_by, squares};

in_every_game!(
    moves_run_out_exactly_at_the_end,
    exactly_the_legal_moves_are_accepted,
    a_move_adds_one_mark_and_passes_the_turn,
    text_gives_back_the_position_and_its_key,
    different_moves_give_different_keys,
    turning_the_board_keeps_the_outcome,
    a_decided_board_stays_so,
    the_winner_has_a_line_to_show,
);

/// A failing game shrinks towards always taking the first legal move.
fn for_all_games<G: Grid>(start: G, check: impl Fn(&[Ply<G>])) {
    let config = ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let picks = proptest::collection::vec(any::<usize>(), G::SIZE * G::SIZE);
    let result = TestRunner::new(config).run(&picks, |picks| {
        let mut picks = picks.into_iter();
        check(&game_by(start, |moves| picks.next().unwrap_or(0) % moves));
        Ok(())
    });
    result.unwrap();
}

fn for_all_plies<G: Grid>(start: G, check: impl Fn(Ply<G>)) {
    for_all_games(start, |game| game.iter().copied().for_each(&check));
}

fn moves_run_out_exactly_at_the_end<G: Grid>(start: G) {
    for_all_plies(start, |Ply { after, .. }| {
        let count = after.legal_moves().count();
        assert_eq!(count == 0, after.outcome().is_some());
        assert_eq!(after.legal_moves().len(), count);
        let indices: HashSet<_> = after.legal_moves().map(G::move_index).collect();
        assert_eq!(indices.len(), count);
        assert!(indices.iter().all(|&index| index < G::MOVE_COUNT));
    });
}

fn exactly_the_legal_moves_are_accepted<G: Grid>(start: G) {
    for_all_plies(start, |Ply { after, .. }| {
        for mv in squares::<G>() {
            let legal = after.legal_moves().any(|legal| legal == mv);
            assert_eq!(after.play(mv).ok(), legal.then(|| after.play_unchecked(mv)));
        }
    });
}

fn a_move_adds_one_mark_and_passes_the_turn<G: Grid>(start: G) {
    for_all_plies(start, |Ply { before, mv, after }| {
        let mover = before.side_to_move();
        assert_eq!((before.mark(mv), after.mark(mv)), (None, Some(mover)));
        assert!(squares::<G>().all(|other| other == mv || before.mark(other) == after.mark(other)));
        assert_eq!(after.occupied(), before.occupied() + 1);
        assert_eq!(after.side_to_move(), mover.other());
    });
}

/// Reading a position works its key out from nothing, while playing updates it move by move.
fn text_gives_back_the_position_and_its_key<G: Grid>(start: G) {
    let reader = Reader::new().rules(start.rule_set());
    for_all_plies(start, |Ply { mv, after, .. }| {
        assert_eq!(reader.one_move::<G>(&mv.to_string()).unwrap(), mv);
        let read: G = reader.position(&after.to_string()).unwrap();
        assert_eq!((read, read.key()), (after, after.key()));
    });
}

fn different_moves_give_different_keys<G: Grid>(start: G) {
    for_all_plies(start, |Ply { before, .. }| {
        // Moves that decide a small board may differ in nothing that matters any more.

        let children = before.legal_moves().map(|mv| before.play_unchecked(mv));
        let mut keys = HashSet::from([before.key()]);
        for child in children.filter(|child| states(child) == states(&before)) {
            assert!(keys.insert(child.key()), "{child}");
        }
    });
}

fn turning_the_board_keeps_the_outcome<G: Grid>(start: G) {
    let rotate: fn(usize, usize) -> _ = |row, column| G::square_at(column, G::SIZE - 1 - row);
    let reflect: fn(usize, usize) -> _ = |row, column| G::square_at(column, row);
    for_all_games(start, |game| {
        for turn in [rotate, reflect] {
            game.iter().fold(start, |turned, Ply { mv, after, .. }| {
                let (row, column) = G::coordinates(*mv);
                let turned = turned.play(turn(row, column).unwrap()).unwrap();
                assert_eq!(turned.outcome(), after.outcome());
                assert_eq!(turned.legal_moves().len(), after.legal_moves().len());
                assert_eq!(turned.is_dead_draw(), after.is_dead_draw());
                turned
            });
        }
    });
}

fn states<G: Grid>(position: &G) -> Vec<BoardState> {
    (0..9).filter_map(|board| position.board_state(board)).collect()
}

fn a_decided_board_stays_so<G: Grid>(start: G) {
    for_all_plies(start, |Ply { before, after, .. }| {
        assert!(!before.is_dead_draw() || after.outcome().and_then(|end| end.winner()).is_none());
        for (was, is) in states(&before).into_iter().zip(states(&after)) {
            assert!(was == BoardState::Open || was == is);
        }
    });
}

fn the_winner_has_a_line_to_show<G: Grid>(start: G) {
    let counts_boards = start.rule_set() == Some(ninefold::Rules::CodinGame);
    for_all_plies(start, |Ply { after, .. }| {
        let winner = after.outcome().and_then(|outcome| outcome.winner());
        let Some((first, last)) = after.winning_line() else {
            return assert!(winner.is_none() || counts_boards);
        };
        for end in [first, last] {
            match G::board_of(end) {
                Some(board) => assert_eq!(after.board_state(board), winner.map(BoardState::Won)),
                None => assert_eq!(after.mark(end), Some(winner.unwrap())),
            }
        }
    });
}
