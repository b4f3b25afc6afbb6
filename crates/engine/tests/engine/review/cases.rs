//! Moves for which a reason that is easy to find is false, or beside the point.

use ninefold::{
    Finish, Five, Game, Merit, Reader, Reason, ReasonKind, ReviewedMove, Rules, Side, Tactic,
    Ultimate, UltimateMove,
};

use super::{assert_sound, review};
use crate::support::play;

/// The verdict on the last move of a game under the standard rules. All that it says is checked.
fn last_of(moves: &str) -> ReviewedMove<UltimateMove> {
    let game = Reader::new().rules(Rules::Standard).history::<Ultimate>(None, moves).unwrap();
    let verdict = review(&game).moves().last().unwrap().clone();
    assert_sound(&game.positions()[game.moves().len() - 1], &verdict);
    verdict
}

fn tactic_of(moves: &str) -> Option<Tactic> {
    Some(last_of(moves).reason()?.tactic()?.1)
}

#[test]
fn a_two_in_a_row_that_is_blocked_at_once_is_no_lasting_threat() {
    for (moves, two, board) in [
        ("53 31 11 18 82 23 35 52 25 51 12 28", "88", 8),
        ("12 24 40 01 18 88 80 00 04 41 13 35 56 66 64", "44", 4),
    ] {
        let position = play(Ultimate::new(Rules::Standard), moves);
        let merit = Merit::of(&position, two.parse().unwrap()).map(|it| it.to_string());
        assert!(merit.is_none_or(|it| !it.contains("no longer")), "{two}");
        let game = if board == 8 { moves.to_owned() } else { format!("{moves} 42") };
        let told = tactic_of(&game);
        assert!(!matches!(told, Some(Tactic::ThreatensBoard { board: it, .. }) if it == board));
    }
}

#[test]
fn a_hold_that_can_be_left_is_no_trap() {
    let told = tactic_of("11 15 51 18 86 66 67 76 60 06 62");
    assert!(!matches!(told, Some(Tactic::Trap { .. })), "{told:?}");
    assert_eq!(last_of("63").reason(), None);
}

#[test]
fn a_block_is_told_with_its_cost() {
    let words = last_of("37 74 48 84 44").reason().map(ToString::to_string).unwrap_or_default();
    assert!(!words.contains("block") || words.contains("can safely send X there"), "{words}");
}

#[test]
fn a_move_that_loses_by_force_tells_how() {
    let verdict = last_of(
        "43 36 66 61 15 55 52 23 31 12 28 84 48 87 77 73 32 26 62 20 04 44 46 67 74 41 11 16 64 47 \
         75 50",
    );
    let words = verdict.reason().unwrap().to_string();
    assert!(words.contains("lets X win with the line"), "{words}");

    let verdict = last_of(
        "20 06 65 53 31 15 56 62 24 44 41 13 30 07 72 27 71 11 17 74 40 08 87 78 88 85 51 14 42",
    );
    let reason = verdict.reason().unwrap();
    assert!(matches!(reason.finish(), Some(Finish::Line(_))) && reason.actor() == Side::O);
}

#[test]
fn a_board_that_need_not_be_given_up_is_no_reason() {
    let moves = "32 23 37 78 81 14 41 17 76 60 02 20 08 80 00 03 36 66";
    assert!(!matches!(tactic_of(moves), Some(Tactic::WinsBoard { .. })));
}

#[test]
fn a_refutation_is_a_reason_if_it_wins() {
    let position: Five = "xxx../oo.../o..../...../....x".parse().unwrap();
    let told = |line: &str| {
        let line: Vec<_> = line.split_whitespace().map(|mv| mv.parse().unwrap()).collect();
        Reason::of_refutation(&position, &line).map(|reason| (reason.kind(), reason.side()))
    };
    assert_eq!(told("24 4"), Some((ReasonKind::LeavesThreat, position.side_to_move())));
    assert_eq!(["", "24", "24 23", "24 1"].map(told), [None; 4]);
}
