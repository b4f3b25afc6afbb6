//! Sharing out a clock.

use std::time::Duration;

use crate::search::time::{Iteration, TimeLeft, TimeManager};
use crate::{Rules, Ultimate};

fn manager(left: Duration, increment: Duration, doubt: i32) -> TimeManager {
    let clock = TimeLeft { left, increment, moves_to_go: None };
    TimeManager::new(clock, &Ultimate::new(Rules::Standard), doubt)
}

#[test]
fn no_move_takes_more_than_half_of_the_clock() {
    let times = [0, 1, 50, 51, 600, 60_000].map(Duration::from_millis);
    for left in times.into_iter().chain([Duration::MAX]) {
        for increment in times.into_iter().chain([Duration::MAX]) {
            assert!(manager(left, increment, 20_000).most <= left / 2, "{left:?}+{increment:?}");
        }
    }
}

const USUAL: Iteration = Iteration { has_changed: false, effort: 0.6, chance: 0.5 };

/// The tenths of a second for which iterations are started, with a minute on the clock.
fn tenths(doubt: i32, iterations: &[Iteration]) -> usize {
    let mut time = manager(Duration::from_secs(60), Duration::ZERO, doubt);
    iterations.iter().for_each(|&iteration| time.record(iteration));
    (0..).take_while(|&tenths| time.allows_iteration(Duration::from_millis(100 * tenths))).count()
}

#[test]
fn a_sharp_position_and_an_unsettled_best_move_get_more_time() {
    let usual = tenths(150, &[USUAL, USUAL]);
    assert!(tenths(20, &[USUAL, USUAL]) < usual / 2 && tenths(400, &[USUAL, USUAL]) > 2 * usual);

    let after = |last| tenths(150, &[USUAL, last]);
    assert!(after(Iteration { has_changed: true, ..USUAL }) > 2 * usual);
    assert!(after(Iteration { effort: 0.2, ..USUAL }) > usual);
    assert!(after(Iteration { effort: 1.0, ..USUAL }) < usual);
    assert!(after(Iteration { chance: 0.4, ..USUAL }) > usual);
    assert!(after(Iteration { chance: 0.6, ..USUAL }) < usual);
}

#[test]
fn an_early_upset_is_forgotten() {
    let mut iterations = [USUAL; 30];
    iterations[1] = Iteration { has_changed: true, effort: 0.1, chance: 0.9 };
    assert_eq!(tenths(150, &iterations), tenths(150, &[USUAL]));
}
