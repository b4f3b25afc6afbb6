//! Reviewing games. What rests on estimates is only checked for being true of the board.

use ninefold::{
    BoardState, Deal, Five, Game, Grid, History, Judgement, Reader, Reason, Review, ReviewedMove,
    Rules, Score, Side, StopHandle, Ultimate, UltimateMove,
};

use crate::support::{backed_up, endgames, random_game, solved};

fn review<G: Grid>(game: &History<G>) -> Review<G::Move> {
    Review::of(game, &StopHandle::new(), |_, _| {}).unwrap()
}

/// The plies of a random game that lie in `range`.
fn random_history<G: Grid>(start: G, seed: u64, range: std::ops::Range<usize>) -> History<G> {
    let plies = random_game(start, seed);
    let mut history = History::new(plies[range.start].before);
    plies.iter().take(range.end).skip(range.start).for_each(|ply| history.play(ply.mv).unwrap());
    history
}

fn assert_exact<G: Grid>(game: &History<G>) {
    let mut solver = G::engine();
    for (pair, mv) in game.positions().windows(2).zip(review(game).moves()) {
        let (best, played) =
            (solved(&mut solver, &pair[0]), backed_up(solved(&mut solver, &pair[1])));
        assert_eq!((mv.best_score(), mv.score()), (best, played), "{}", pair[0]);
        let after_best = pair[0].play(mv.best_move()).unwrap();
        assert_eq!(backed_up(solved(&mut solver, &after_best)), best);
        let changes_result = best.chance() != played.chance();
        assert_eq!(mv.judgement(), changes_result.then_some(Judgement::Blunder));
        assert!(changes_result || mv.reason().is_none());
    }
}

#[test]
fn five_is_judged_by_exact_changes_of_result() {
    for seed in 0..10 {
        assert_exact(&random_history(Deal::any().position(seed), seed, 0..25));
    }
}

#[test]
fn solved_endgames_are_judged_by_exact_changes_of_result() {
    for &rules in Rules::ALL {
        for start in endgames(Ultimate::new(rules), 12).take(3) {
            assert_exact(&random_history(start, 1, 0..81));
        }
    }
}

#[test]
fn a_missed_and_an_allowed_win_are_put_in_words() {
    let game = Reader::new().history::<Five>(Some("xxx../oo.../o..../...../....."), "25 24 4");
    let review = review(&game.unwrap());
    let reasons: Vec<_> =
        review.moves().iter().map(|mv| mv.reason().map(|r| r.to_string())).collect();
    assert_eq!(reasons[1..], [Some("lets X win in 1".into()), None]);
    assert_eq!(reasons[0].as_deref(), Some("misses a win in 1"));
    assert_eq!(review.moves()[1].best_move().to_string(), "4");
    assert_eq!(review.count(Side::O, Judgement::Blunder), 1);
    assert_eq!(review.count(Side::O, Judgement::Mistake), 0);
    let (x, o) = (review.chances(Side::X), review.chances(Side::O));
    assert_eq!((x.len(), x[0], x[3]), (4, 1.0, 1.0));
    assert!(x.iter().zip(o).all(|(x, o)| x + o == 1.0));
}

fn assert_true(before: &Ultimate, mv: &ReviewedMove<UltimateMove>, reason: Reason) {
    let [played, best] = [mv.played(), mv.best_move()].map(|mv| before.play(mv).unwrap());
    let opponent = mv.side().other();
    let wins = |from: &Ultimate, mv: UltimateMove, board| {
        let won = Some(BoardState::Won(from.side_to_move()));
        from.board(board) != won && from.play(mv).unwrap().board(board) == won
    };
    let can_win = |from: &Ultimate, board| from.legal_moves().any(|mv| wins(from, mv, board));
    let holds = match reason {
        Reason::MissesWin { win, .. } => {
            win == mv.best_score() && mv.score().plies_to_win().is_none()
        }
        Reason::AllowsWin { side, win, .. } => {
            side == opponent && backed_up(win).plies_to_loss() == mv.score().plies_to_loss()
        }
        Reason::AllowsBoard { side, board, .. } => {
            side == opponent && can_win(&played, board) && !can_win(&best, board)
        }
        Reason::MissesBoard { board, .. } => {
            wins(before, mv.best_move(), board) && !wins(before, mv.played(), board)
        }
        Reason::GivesFreeMove { side, .. } => {
            side == opponent && played.target().is_none() && best.target().is_some()
        }
        Reason::MissesWastedMove { board, .. } => {
            best.target() == Some(board) && matches!(best.board(board), Some(BoardState::Won(_)))
        }
        _ => false,
    };
    assert!(holds, "{} {reason} in {before}", mv.played());
}

#[test]
fn judgements_follow_the_drops_and_reasons_are_true() {
    let mut reasons = 0;
    for rules in [Rules::Standard, Rules::Original] {
        let game = random_history(Ultimate::new(rules), 3, 26..36);
        for (before, mv) in game.positions().iter().zip(review(&game).moves()) {
            let thresholds = [0.05, 0.10, 0.15].into_iter().zip(Judgement::ALL);
            let reached = thresholds.rev().find(|&(least, _)| mv.chance_lost() >= least);
            assert_eq!(mv.judgement().as_ref(), reached.map(|(_, judgement)| judgement));
            assert!(
                mv.chance_lost() >= 0.0
                    && (mv.best_move() != mv.played() || mv.chance_lost() == 0.0)
            );
            if let Some(reason) = mv.reason() {
                assert_true(before, mv, reason);
                reasons += 1;
            }
        }
    }
    assert!(reasons > 0);
}

#[test]
fn the_same_game_gives_the_same_review_and_the_forced_win_plays_no_part() {
    let game = Reader::new().history::<Ultimate>(None, "44 40").unwrap();
    let first = review(&game);
    assert_eq!(first, review(&game));
    assert!(first.moves().iter().all(|mv| mv.best_score().estimate().is_some()));
}

#[test]
fn progress_counts_every_move_and_a_stop_ends_the_review() {
    let game = random_history(Deal::any().position(1), 1, 0..5);
    let mut reports = Vec::new();
    Review::of(&game, &StopHandle::new(), |done, total| reports.push((done, total))).unwrap();
    assert!(reports.into_iter().eq((0..=5).map(|done| (done, 5))));

    let (stop, mut last) = (StopHandle::new(), 0);
    let stopped = Review::of(&game, &stop, |done, _| {
        last = done;
        if done == 2 {
            stop.stop();
        }
    });
    assert_eq!((stopped, last), (None, 2));
}

#[test]
fn a_game_without_moves_has_only_the_chance_of_its_start() {
    assert_eq!(review(&History::new(Five::new())).chances(Side::O), [Score::DRAW.chance()]);
    let won: Five = "xxxx./ooo../...../...../.....".parse().unwrap();
    assert_eq!(review(&History::new(won)).chances(Side::X), [1.0]);
}
