//! Setting the search's constants.

use crate::tune::{Tunable, Tuning};
use crate::{Grid, Limits, Rules, Ultimate};

fn nodes(tuning: Option<Tuning>) -> u64 {
    let mut engine = Ultimate::engine().with_small_table();
    if let Some(tuning) = tuning {
        engine.set_tuning(tuning);
    }
    let start = Ultimate::new(Rules::Standard);
    engine.search(&start, &Limits::new().depth(10), |_| {}).unwrap().nodes()
}

#[test]
fn each_engine_searches_with_its_own_values() {
    let (mut other, futility) = (Tuning::DEFAULT, Tunable::named("FUTILITY").unwrap());
    other.set(futility, futility.min).unwrap();
    assert_eq!(other.get(futility), futility.min);
    assert_ne!(nodes(Some(other)), nodes(None));
    assert_eq!(nodes(Some(Tuning::DEFAULT)), nodes(None));
}

/// Tests check for overflow and for division by zero, so this finds a range that is too wide.
#[test]
fn the_search_works_at_both_ends_of_every_range() {
    for tunable in Tuning::TUNABLES {
        for value in [tunable.min, tunable.max] {
            let (mut engine, mut tuning) = (Ultimate::engine().with_small_table(), Tuning::DEFAULT);
            tuning.set(tunable, value).unwrap();
            engine.set_tuning(tuning);
            let start = Ultimate::new(Rules::Standard);
            let found = engine.search(&start, &Limits::new().nodes(20_000), |_| {}).unwrap();
            assert!(found.depth() > 1, "{} = {value}", tunable.name);
        }
    }
}

#[test]
fn an_unknown_name_and_a_value_out_of_range_are_refused() {
    let unknown = Tunable::named("futilty").unwrap_err().to_string();
    assert!(unknown.contains("'futilty'") && unknown.contains("futility"), "{unknown}");
    let (mut tuning, first) = (Tuning::DEFAULT, &Tuning::TUNABLES[0]);
    for value in [first.min - 1, first.max + 1] {
        let refusal = tuning.set(first, value).unwrap_err().to_string();
        assert!(refusal.starts_with(first.name) && refusal.ends_with(&format!("not {value}")));
    }
    assert_eq!(tuning, Tuning::DEFAULT);
}
