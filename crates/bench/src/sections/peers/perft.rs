//! Move generation beside the `board-game` crate, which has the standard rules.

use std::hint::black_box;
use std::io;

use board_game::board::Board;
use board_game::games::sttt::{Coord, STTTBoard};
use board_game::util::game_stats::perft_naive;
use ninefold::{Rules, UltimateMove, perft};
use ninefold_bench::{after, games};

use super::ratio;
use crate::report::{Report, milliseconds};
use crate::sections::best_of_three;

pub fn run(report: Report) -> io::Result<()> {
    let caption = "Perft beside board-game: standard rules, last ply counted, nothing cached";
    let columns = ["from", "depth", "leaves", "ninefold_ms", "peer_ms", "ratio"];
    let table = report.table("peer_perft", caption, columns)?;
    for (name, ply, count, depth) in
        [("start", 0, 1, 7), ("ply 16", 16, 8, 7), ("ply 32", 32, 8, 6)]
    {
        let games: Vec<_> = games(Rules::Standard).take(count).collect();
        let ours: Vec<_> =
            games.iter().map(|moves| after(Rules::Standard, &moves[..ply])).collect();
        let theirs: Vec<_> = games.iter().map(|moves| their_board(&moves[..ply])).collect();
        let (leaves, our_time) =
            best_of_three(|| ours.iter().map(|p| perft(black_box(p), depth)).sum::<u64>());
        let (their_leaves, their_time) =
            best_of_three(|| theirs.iter().map(|p| perft_naive(black_box(p), depth)).sum::<u64>());
        assert_eq!(leaves, their_leaves, "both count the same game");
        table.row([
            name.into(),
            depth.into(),
            leaves.into(),
            milliseconds(our_time),
            milliseconds(their_time),
            ratio(our_time, their_time),
        ])?;
    }
    Ok(())
}

fn their_board(moves: &[UltimateMove]) -> STTTBoard {
    let mut board = STTTBoard::default();
    for mv in moves {
        board.play(Coord::from_oo(mv.board() as u8, mv.square() as u8)).expect("legal");
    }
    board
}
