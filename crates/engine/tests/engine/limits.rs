//! How a search starts, stops and reports.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use ninefold::{
    Ai, Analysis, Five, FiveMove, Game, Grid, IllegalMoveKind, Level, Limits, RootMoves, Rules,
    Score, SettingError, StopHandle, Ultimate, UltimateMove,
};

use crate::support::{play, small};

/// Far from any proof, so only a limit ends its search.
fn opening() -> Ultimate {
    play(Ultimate::new(Rules::Standard), "40 04")
}

fn search(limits: &Limits) -> Analysis<UltimateMove> {
    small(Ultimate::engine()).search(&opening(), limits, |_| {}).unwrap()
}

fn stopped() -> Limits {
    let stop = StopHandle::new();
    stop.stop();
    Limits::new().stop_on(&stop)
}

fn zero_limits() -> [Limits; 3] {
    [Limits::new().nodes(0), Limits::new().time(Duration::ZERO), stopped()]
}

#[test]
fn a_limit_of_zero_or_an_early_stop_still_completes_depth_one() {
    for limits in zero_limits().into_iter().chain([Limits::new().depth(0)]) {
        let found = search(&limits);
        assert_eq!(found.depth(), 1, "{limits:?}");
        assert!(opening().play(found.best_move()).is_ok());
        let all = small(Ultimate::engine()).analyze(&opening(), &limits, |_| {}).unwrap();
        assert_eq!((all.depth(), all.lines().len()), (1, 8), "{limits:?}");
    }
}

#[test]
fn a_solve_that_hits_a_limit_claims_nothing() {
    for limits in zero_limits().into_iter().chain([Limits::new().nodes(20_000)]) {
        let solution = small(Ultimate::engine()).solve(&opening(), &limits, |_| {});
        assert_eq!((solution.score(), solution.best_moves()), (None, &[][..]), "{limits:?}");
    }
}

#[test]
fn an_interrupted_solve_leaves_only_truths_behind() {
    let mut engine = Five::engine();
    let mut tries =
        (1..).map(|n| engine.solve(&Five::new(), &Limits::new().nodes(100 * n), |_| {}));
    let solution = tries.find(|solution| solution.score().is_some()).unwrap();
    assert_eq!((solution.score(), solution.best_moves().len()), (Some(Score::DRAW), 25));
}

#[test]
fn the_first_limit_wins() {
    let hour = Limits::new().time(Duration::from_secs(3600));
    assert_eq!(search(&hour.clone().depth(4).nodes(u64::MAX)).depth(), 4);
    let nodes = search(&hour.depth(u32::MAX).nodes(10_000)).nodes();
    assert!((10_000..11_000).contains(&nodes), "{nodes}");
    assert_eq!(search(&Limits::new().time(Duration::MAX).depth(2)).depth(), 2);
}

#[test]
fn a_stop_ends_every_thread_and_does_not_cut_the_next_search() {
    let (mut engine, stop) = (small(Ultimate::engine()), StopHandle::new());
    engine.set_threads(3).unwrap();
    let stop_at_three = |found: &Analysis<_>| {
        if found.depth() == 3 {
            stop.stop();
        }
    };
    let first = engine.search(&opening(), &Limits::new().stop_on(&stop), stop_at_three).unwrap();
    assert_eq!(first.depth(), 3);
    let limits = Limits::new().depth(6).stop_on(&StopHandle::new());
    assert_eq!(engine.search(&opening(), &limits, |_| {}).unwrap().depth(), 6);
}

#[test]
fn progress_tells_of_each_depth_and_ends_with_the_result() {
    let mut reports = Vec::new();
    let report = |found: &Analysis<_>| reports.push(found.clone());
    let result = small(Ultimate::engine()).search(&opening(), &Limits::new().depth(5), report);
    assert_eq!(reports.iter().map(Analysis::depth).collect::<Vec<_>>(), [1, 2, 3, 4, 5]);
    assert!(reports.is_sorted_by_key(Analysis::nodes));
    assert_eq!(reports.pop(), result);
}

#[test]
fn one_thread_repeats_itself_on_a_new_or_cleared_engine() {
    let limits = Limits::new().nodes(30_000);
    let gist = |found: Analysis<_>| (found.lines().to_vec(), found.depth(), found.nodes());
    let mut engine = small(Ultimate::engine());
    engine.search(&Ultimate::new(Rules::Standard), &limits, |_| {});
    engine.clear();
    assert_eq!(gist(engine.search(&opening(), &limits, |_| {}).unwrap()), gist(search(&limits)));
}

#[test]
fn a_seed_picks_among_equally_good_moves() {
    let position: Five = ".xxx./...../oo.../...../....o".parse().unwrap();
    let pick = |seed| {
        let mut engine = Five::engine();
        engine.set_seed(seed);
        engine.search(&position, &Limits::new(), |_| {}).unwrap().best_move().number()
    };
    let picks: Vec<_> = (0..16).map(pick).collect();
    assert_eq!(picks, (0..16).map(pick).collect::<Vec<_>>());
    assert!(picks.contains(&1) && picks.contains(&5) && picks.iter().all(|n| [1, 5].contains(n)));
}

#[test]
fn a_finished_game_has_a_result_but_no_move() {
    let (won, mut engine) = (play(Five::new(), "1 6 2 7 3 8 4"), Five::engine());
    assert_eq!(engine.search(&won, &Limits::new(), |_| {}), None);
    assert_eq!(engine.analyze(&won, &Limits::new(), |_| {}), None);
    let solution = engine.solve(&won, &stopped(), |_| {});
    assert_eq!((solution.score(), solution.best_moves()), (Some(Score::loss_in(0)), &[][..]));
}

#[test]
fn settings_out_of_range_are_refused() {
    let mut engine = Five::engine();
    for threads in [0, 257] {
        assert_eq!(engine.set_threads(threads), Err(SettingError::Threads(threads)));
    }
    for mib in [0, 16_385, usize::MAX] {
        assert_eq!(engine.set_table_size(mib), Err(SettingError::TableSize(mib)));
    }
    assert_eq!(engine.set_threads(256), Ok(()));
}

#[test]
fn a_callback_ends_every_thread_and_is_asked_only_on_the_callers() {
    fn unwind_safe(limits: impl UnwindSafe + RefUnwindSafe) -> impl Sized {
        limits
    }
    let (calls, caller) = (Arc::new(AtomicU32::new(0)), thread::current().id());
    let counter = Arc::clone(&calls);
    let limits = Limits::new().stop_when(move || {
        assert_eq!(thread::current().id(), caller);
        counter.fetch_add(1, Relaxed) == 19
    });
    let mut engine = small(Ultimate::engine());
    engine.set_threads(3).unwrap();
    assert!(engine.search(&opening(), &limits, |_| {}).is_some());
    assert_eq!(calls.swap(0, Relaxed), 20);
    assert_eq!(engine.solve(&opening(), &limits, |_| {}).score(), None);
    assert_eq!(calls.load(Relaxed), 20);
    unwind_safe(limits);
}

#[test]
fn root_moves_restrict_the_choice_and_set_the_number_of_lines() {
    let position: Five = "x..../..o../...xo/..x../...o.".parse().unwrap();
    let all = Five::engine().analyze(&position, &Limits::new(), |_| {}).unwrap();
    let given: Vec<_> = all.lines()[3..].iter().step_by(2).collect();
    for count in [1, 3, 99] {
        let moves = RootMoves::new().only(given.iter().map(|line| line.first_move())).best(count);
        let found = Five::engine().search_among(&position, &moves, &Limits::new(), |_| {});
        let scores: Vec<_> = found.unwrap().unwrap().lines().iter().map(|l| l.score()).collect();
        assert_eq!(scores, Vec::from_iter(given.iter().take(count).map(|line| line.score())));
        for &level in Level::ALL {
            let choice = Ai::at_level(level, 1).choose_among(&position, &moves, &stopped(), |_| {});
            let choice = choice.unwrap().unwrap();
            assert_eq!(choice.lines().len(), count.min(given.len()));
            assert!(given.iter().any(|line| line.first_move() == choice.best_move()));
        }
    }
    let taken = RootMoves::new().only(FiveMove::new(1));
    let refused = Five::engine().search_among(&position, &taken, &Limits::new(), |_| {});
    assert_eq!(refused.unwrap_err().kind(), IllegalMoveKind::SquareTaken);
}

#[test]
fn a_clock_that_is_used_up_leaves_one_iteration() {
    let limits = Limits::new().clock(Duration::from_millis(40), Duration::from_secs(5), None);
    assert_eq!(search(&limits).depth(), 1);
    assert_eq!(Ultimate::engine().solve(&opening(), &limits, |_| {}).score(), None);
}
