//! Reviewing games. What rests on estimates is only checked for being true of the board.

mod cases;
mod facts;
mod proofs;

use ninefold::{
    Deal, Five, Game, Grid, History, Judgement, Limits, Merit, Reader, Reason, Review,
    ReviewedMove, Rules, Score, Side, StopHandle, Ultimate,
};

use crate::support::{Ply, backed_up, endgames, play, random_game, random_plies, solved};

in_every_game!(merits_are_true);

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
    assert_eq!(reasons[1..], [Some("leaves X's threat on square 4 standing".into()), None]);
    assert_eq!(reasons[0].as_deref(), Some("misses a win in 1"));
    assert_eq!(review.moves()[1].best_move().to_string(), "4");
    assert_eq!(review.count(Side::O, Judgement::Blunder), 1);
    assert_eq!(review.count(Side::O, Judgement::Mistake), 0);
    let (x, o) = (review.chances(Side::X), review.chances(Side::O));
    assert_eq!((x.len(), x[0], x[3]), (4, 1.0, 1.0));
    assert!(x.iter().zip(o).all(|(x, o)| x + o == 1.0));
}

/// Checks all that the reviews say, and returns the share of the mistakes and blunders that have a
/// reason beyond their score.
fn checked_share<G: Grid>(games: impl Iterator<Item = History<G>>) -> f64 {
    let (mut mistakes, mut explained) = (0, 0);
    for game in games {
        for (before, mv) in game.positions().iter().zip(review(&game).moves()) {
            assert_sound(before, mv);
            if mv.judgement() >= Some(Judgement::Mistake) {
                mistakes += 1;
                let says_how = |it: &Reason<_>| {
                    !it.kind().name().ends_with("-win")
                        || it.tactic().is_some()
                        || it.finish().is_some()
                };
                explained += u32::from(mv.reason().is_some_and(says_how));
            }
        }
    }
    f64::from(explained) / f64::from(mistakes)
}

fn assert_sound<G: Grid>(before: &G, mv: &ReviewedMove<G::Move>) {
    let thresholds = [0.05, 0.10, 0.15].into_iter().zip(Judgement::ALL);
    let reached = thresholds.rev().find(|&(least, _)| mv.chance_lost() >= least);
    assert_eq!(mv.judgement().as_ref(), reached.map(|(_, judgement)| judgement));
    assert!(mv.chance_lost() >= 0.0 && (mv.best_move() != mv.played() || mv.chance_lost() == 0.0));
    for (line, first) in [(mv.line(), mv.played()), (mv.best_line(), mv.best_move())] {
        let is_over = facts::walk(before, line).last().unwrap().outcome().is_some();
        assert_eq!(line[0], first);
        assert!(mv.judgement().is_none() || is_over || line.len() >= 8, "{before}");
    }
    if let Some(reason) = mv.reason() {
        assert!(mv.judgement().is_some());
        assert!(facts::holds(before, mv, reason), "{before}: {mv:?}");
    }
}

/// Games of scripted beginners against the levels.
fn learner_games() -> impl Iterator<Item = History<Ultimate>> {
    include_str!("../data/learner-games.tsv").lines().skip(1).map(|row| {
        let (rules, moves) = row.split_once('\t').unwrap();
        Reader::new().rules(rules.parse::<Rules>().unwrap()).history(None, moves).unwrap()
    })
}

#[test]
fn reasons_in_ultimate_are_true() {
    assert!(checked_share(learner_games().step_by(12)) > 0.5);
}

#[test]
#[ignore = "takes a minute"]
fn most_mistakes_of_learners_have_a_true_reason() {
    assert!(checked_share(learner_games()) >= 0.7);
}

#[test]
fn reasons_in_endgames_are_true() {
    for &rules in Rules::ALL {
        let starts = endgames(Ultimate::new(rules), 18).take(25);
        assert!(checked_share(starts.map(|start| random_history(start, 1, 0..81))) > 0.5);
    }
}

#[test]
fn reasons_in_five_are_true() {
    let games = (0..60).map(|seed| random_history(Deal::any().position(seed), seed, 0..25));
    assert!(checked_share(games) > 0.5);
}

fn merits_are_true<G: Grid>(start: G) {
    let mut merits = 0;
    for Ply { before, mv, .. } in random_plies(start, 6) {
        if let Some(merit) = Merit::of(&before, mv) {
            assert!(facts::merit_holds(&before, mv, merit), "{mv} {merit} in {before}");
            merits += 1;
        }
        assert_eq!(Merit::of(&before.play(mv).unwrap(), mv), None, "an illegal move");
    }
    assert!(merits > 10);
}

#[test]
fn a_retry_is_accepted_if_it_keeps_the_result() {
    let mut solver = Five::engine();
    for position in (0..4).map(|seed| Deal::fair().with_marks(8).unwrap().position(seed)) {
        let drawing = solver.solve(&position, &Limits::new(), |_| {}).best_moves().to_vec();
        for mv in position.legal_moves() {
            let retry = ReviewedMove::retry(&position, mv, drawing[0]).unwrap();
            assert_eq!(retry.judgement().is_none(), drawing.contains(&mv), "{mv} in {position}");
            assert_sound(&position, &retry);
        }
    }
    let position = play(Five::new(), "13");
    let [taken, free] = ["13", "1"].map(|text| text.parse().unwrap());
    for (mv, best) in [(taken, free), (free, taken)] {
        let error = ReviewedMove::retry(&position, mv, best).unwrap_err();
        assert_eq!(error.to_string(), "square 13 is taken");
    }
}

#[test]
fn accuracy_and_deciding_moments_follow_the_mistakes() {
    // X misses a win, O fails to block it, and X takes it.
    let game = Reader::new().history::<Five>(Some("xxx../oo.../o..../...../....."), "25 24 4");
    let short = review(&game.unwrap());
    assert_eq!(short.deciding_moments(None), [0, 1]);
    assert_eq!(short.deciding_moments(Side::O), [1]);
    let [x, o] = Side::BOTH.map(|side| short.accuracy(side).unwrap());
    assert!((0.5..0.52).contains(&x) && o < 0.04, "{x} {o}");
    assert_eq!(review(&History::new(Five::new())).accuracy(Side::X), None);

    for seed in 0..10 {
        let long = review(&random_history(Deal::any().position(seed), seed, 0..25));
        let blunders = Side::BOTH.map(|side| long.count(side, Judgement::Blunder));
        let moments = long.deciding_moments(None);
        assert!(moments.is_sorted() && moments.len() == (blunders[0] + blunders[1]).min(3));
        assert!(moments.iter().all(|&index| long.moves()[index].judgement().is_some()));
    }
}

#[test]
fn the_forced_win_is_recognised_and_never_called_a_mistake() {
    let (mut game, mut engine) = (History::new(Ultimate::new(Rules::Original)), Ultimate::engine());
    while let Some(advice) = engine.search(game.position(), &Limits::new().nodes(0), |_| {}) {
        game.play(advice.best_move()).unwrap();
    }
    let forced = review(&game);
    assert!(forced.is_forced_win() && forced.deciding_moments(None).is_empty());
    assert!(forced.moves().iter().step_by(2).all(|mv| mv.judgement().is_none()));

    for (rules, moves) in
        [(Rules::Original, "44 40 01"), (Rules::Standard, "44"), (Rules::Original, "")]
    {
        let game = Reader::new().rules(rules).history::<Ultimate>(None, moves).unwrap();
        assert!(!review(&game).is_forced_win(), "{moves}");
    }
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
