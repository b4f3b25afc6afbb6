//! Sharing out a clock.

use std::time::Duration;

use crate::search::time::{TimeLeft, TimeManager};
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

#[test]
fn a_sharp_position_and_a_changing_best_move_get_more_time() {
    let (minute, second) = (Duration::from_secs(60), Duration::from_secs(1));
    assert!(!manager(minute, Duration::ZERO, 20).allows_iteration(second));

    let mut sharp = manager(minute, Duration::ZERO, 400);
    assert!(sharp.allows_iteration(second) && !sharp.allows_iteration(5 * second));
    sharp.record(true);
    assert!(sharp.allows_iteration(5 * second));
    (0..9).for_each(|_| sharp.record(false));
    assert!(!sharp.allows_iteration(5 * second));
}
