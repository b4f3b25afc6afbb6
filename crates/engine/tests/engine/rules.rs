//! Corners of the rules that other programs have got wrong.

use ninefold::{BoardState, Five, Game, Grid, Outcome, Rules, Side, Ultimate, UltimateMove};

use crate::support::{Ply, play, random_plies};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn has_line(holds: impl Fn(usize) -> bool) -> bool {
    LINES.iter().any(|line| line.iter().all(|&cell| holds(cell)))
}

fn mark(position: &Ultimate, board: usize, square: usize) -> Option<Side> {
    position.mark(UltimateMove::new(board, square).unwrap())
}

fn is_full(position: &Ultimate, board: usize) -> bool {
    (0..9).all(|square| mark(position, board, square).is_some())
}

fn owner(position: &Ultimate, board: usize) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| position.board(board) == Some(BoardState::Won(side)))
}

fn line_of_boards(position: &Ultimate) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| has_line(|board| owner(position, board) == Some(side)))
}

/// The plies of random games at which `happens`. There must be some.
fn plies_where(rules: Rules, happens: impl Fn(&Ply<Ultimate>) -> bool) -> Vec<Ply<Ultimate>> {
    let plies: Vec<_> = random_plies(Ultimate::new(rules), 400).filter(happens).collect();
    assert!(!plies.is_empty(), "it never happened under {rules}");
    plies
}

#[test]
fn closing_the_board_that_the_opponent_is_sent_to_frees_their_move() {
    for &rules in Rules::ALL {
        let closes = |Ply { mv, after, .. }: &Ply<Ultimate>| {
            let won = rules != Rules::Original && owner(after, mv.board()).is_some();
            mv.board() == mv.square() && (won || is_full(after, mv.board()))
        };
        for Ply { mv, after, .. } in plies_where(rules, closes) {
            assert_eq!(after.target(), None);
            assert!(after.legal_moves().all(|reply| reply.board() != mv.board()));
            assert!(after.outcome().is_some() || after.legal_moves().len() > 0);
        }
    }
}

#[test]
fn a_won_board_with_room_is_played_on_only_under_the_original_rules() {
    for &rules in Rules::ALL {
        let sends_there = |Ply { mv, after, .. }: &Ply<Ultimate>| {
            let board = mv.square();
            owner(after, board).is_some() && !is_full(after, board) && after.outcome().is_none()
        };
        for Ply { mv, after, .. } in plies_where(rules, sends_there) {
            let forced = rules == Rules::Original;
            assert!(after.legal_moves().all(|reply| (reply.board() == mv.square()) == forced));
        }
    }
}

#[test]
fn a_line_on_the_last_square_wins() {
    for &rules in Rules::ALL {
        let wins_at_last = |ply: &Ply<Ultimate>| {
            ply.before.max_plies_left() == 1 && line_of_boards(&ply.after).is_some()
        };
        for Ply { before, after, .. } in plies_where(rules, wins_at_last) {
            assert_eq!(after.outcome(), Some(Outcome::Win(before.side_to_move())));
        }
    }
    let five: Five = "xxx.o/ooxxo/xxoox/ooxxo/oxoox".parse().unwrap();
    assert_eq!(play(five, "4").outcome(), Some(Outcome::Win(Side::X)));
}

#[test]
fn a_tied_board_counts_for_nobody() {
    for &rules in Rules::ALL {
        let has_tie = |Ply { after, .. }: &Ply<Ultimate>| {
            (0..9).any(|board| is_full(after, board) && owner(after, board).is_none())
        };
        for Ply { after, .. } in plies_where(rules, has_tie) {
            let boards = |side| (0..9).filter(|&board| owner(&after, board) == Some(side)).count();
            let leader = Side::BOTH.into_iter().find(|&side| boards(side) > boards(side.other()));
            let all_decided = (0..9).all(|b| is_full(&after, b) || owner(&after, b).is_some());
            let expected = match (line_of_boards(&after), leader) {
                (Some(side), _) => Some(Outcome::Win(side)),
                _ if !all_decided => None,
                (_, Some(side)) if rules == Rules::CodinGame => Some(Outcome::Win(side)),
                _ => Some(Outcome::Draw),
            };
            assert_eq!(after.outcome(), expected, "{after}");
        }
    }
}

#[test]
fn a_second_line_does_not_steal_a_won_board() {
    let makes_second_line = |Ply { before, mv, after }: &Ply<Ultimate>| {
        let mover = before.side_to_move();
        owner(before, mv.board()) == Some(mover.other())
            && has_line(|square| mark(after, mv.board(), square) == Some(mover))
    };
    for Ply { before, mv, after } in plies_where(Rules::Original, makes_second_line) {
        assert_eq!(owner(&after, mv.board()), owner(&before, mv.board()));
    }
}

#[test]
fn a_board_shown_as_tied_stays_playable_until_it_is_full() {
    for &rules in Rules::ALL {
        let sends_there = |Ply { mv, after, .. }: &Ply<Ultimate>| {
            let tied = after.board(mv.square()) == Some(BoardState::Tied);
            tied && !is_full(after, mv.square()) && after.outcome().is_none()
        };
        for Ply { mv, after, .. } in plies_where(rules, sends_there) {
            assert_eq!(after.target(), Some(mv.square()));
            for side in Side::BOTH {
                assert!(!has_line(|square| mark(&after, mv.square(), square) != Some(side)));
            }
        }
    }
}

#[test]
fn an_illegal_move_names_its_cause() {
    let refusal = |moves, mv: &str| {
        play(Ultimate::new(Rules::Standard), moves).play(mv.parse().unwrap()).unwrap_err()
    };
    assert_eq!(refusal("15 51", "15").to_string(), "square 5 of board 1 is taken");
    assert!(refusal("15", "44").to_string().ends_with("the only valid board is 5"));
    assert_eq!(refusal("01 10 02 20 00", "05").to_string(), "board 0 is already won");
}
