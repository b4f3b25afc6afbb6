//! What the best move has that the played one lacks.

use std::mem::discriminant;

use ninefold::{BoardState, Grid, Merit, Side, Tactic};

/// The lines of a small board, by the numbers of their squares.
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// The merit of `best`, unless `played` is another move of which the same can be said.
pub(super) fn edge<G: Grid>(position: &G, best: G::Move, played: G::Move) -> Option<Merit> {
    Merit::of(position, best).filter(|&merit| played == best || !has(position, played, merit))
}

/// [`Merit::of`] gives only a move's weightiest merit, so the lesser ones are read off the board.
fn has<G: Grid>(position: &G, mv: G::Move, merit: Merit) -> bool {
    let (after, own) = (position.play_unchecked(mv), Merit::of(position, mv));
    let wins_board = |from: &G, mv| {
        let won = Some(BoardState::Won(from.side_to_move()));
        G::board_of(mv).filter(|&it| {
            from.board_state(it) != won && from.play_unchecked(mv).board_state(it) == won
        })
    };
    match (merit, own) {
        (Merit::Achieves { tactic, .. }, Some(Merit::Achieves { tactic: own, .. }))
            if discriminant(&tactic) == discriminant(&own) && tactic.board() == own.board() =>
        {
            true
        }
        (Merit::Achieves { side, tactic: Tactic::ThreatensBoard { board, .. } }, _) => {
            has_two(&after, side, board)
        }
        (
            Merit::Achieves {
                tactic:
                    Tactic::WinsBoard { board }
                    | Tactic::ThreatensLine { board, .. }
                    | Tactic::StopsLine { board, .. }
                    | Tactic::BlocksBoard { board },
                ..
            },
            _,
        ) => wins_board(position, mv) == Some(board),
        (Merit::Avoids { tactic: Tactic::WinsBoard { .. }, .. }, _) => {
            after.legal_moves().all(|reply| wins_board(&after, reply).is_none())
        }
        (Merit::Avoids { tactic, .. }, Some(Merit::Avoids { tactic: own, .. })) => {
            discriminant(&tactic) == discriminant(&own)
        }
        (Merit::AvoidsFreeMove { .. }, _) => after.target_board().is_some(),
        _ => false,
    }
}

/// Whether `side` has two or more of a line on `board`, which the other side has not blocked.
fn has_two<G: Grid>(position: &G, side: Side, board: usize) -> bool {
    let mark =
        |it: usize| position.mark(G::square_at(board / 3 * 3 + it / 3, board % 3 * 3 + it % 3)?);
    LINES
        .iter()
        .map(|line| line.map(mark))
        .any(|marks| !marks.contains(&Some(side.other())) && marks.iter().flatten().count() >= 2)
}

#[cfg(test)]
mod tests {
    use ninefold::{Game, Reader, Rules, Ultimate};

    use super::*;

    #[test]
    fn a_merit_is_told_only_against_a_move_that_lacks_it() {
        let original = "10 04 41 18 88 85 56 63 34 48 83 32 20 01 14 44 47 78 80 08";
        let standard = "10 07 78 84 44 40 02 22 28 86 61 16 62 24 45 56 63 36 60 01 15 50 06 88 \
            83 37 74 41";
        for (rules, moves, played) in
            [(Rules::Original, original, "86"), (Rules::Standard, standard, "12")]
        {
            let game = Reader::new().rules(rules).history::<Ultimate>(None, moves).unwrap();
            let (position, played) = (game.position(), played.parse().unwrap());
            let others = || position.legal_moves().filter(|&mv| mv != played);
            let is_shared =
                |mv| Merit::of(position, mv).is_some() && edge(position, mv, played).is_none();
            assert!(others().any(is_shared), "{rules}");
            assert!(others().all(|mv| edge(position, mv, mv) == Merit::of(position, mv)));
        }
    }
}
