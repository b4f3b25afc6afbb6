//! How a search starts, stops and reports.

use std::time::Duration;

use ninefold::{
    Analysis, Five, Game, Grid, Limits, Rules, Score, SettingError, StopHandle, Ultimate,
    UltimateMove,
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
