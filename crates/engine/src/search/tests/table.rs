//! The transposition table.

use std::thread;

use crate::search::depth::Depth;
use crate::search::entries::{HashMove, Numbers, Proved, Searched, Unproved};
use crate::search::table::{Key, TranspositionTable};
use crate::search::value::Bounds;
use crate::{Five, FiveMove};

fn one_bucket() -> TranspositionTable {
    TranspositionTable::new(0)
}

fn proved(lower: i32, upper: i32) -> Proved {
    Proved { bounds: Bounds { lower, upper }, best: HashMove::NONE }
}

fn square(number: usize) -> HashMove {
    HashMove::of::<Five>(FiveMove::new(number).unwrap())
}

const SEARCHED: Searched = Searched {
    value: -29_990,
    is_lower: false,
    is_upper: true,
    depth: Depth::MAX,
    best: HashMove::NONE,
};
const UNPROVED: Unproved =
    Unproved { target: -29_985, numbers: Numbers { proof: 7, disproof: 1 << 40 } };

#[test]
fn each_kind_of_entry_reads_back_under_its_own_key_only() {
    for key in [0, 1, u64::MAX] {
        let (mut table, other, key) = (one_bucket(), Key::new(key ^ 1 << 63), Key::new(key));
        assert_eq!(table.get::<Proved>(key), None);
        table.put(key, proved(0, 0), 0);
        table.put(key, SEARCHED, 1);
        table.put(key, UNPROVED, u64::MAX);
        let read =
            |table: &TranspositionTable, key| (table.get(key), table.get(key), table.get(key));
        assert_eq!(read(&table, key), (Some(proved(0, 0)), Some(SEARCHED), Some(UNPROVED)));
        assert_eq!(read(&table, other), (None, None, None));
        table.clear();
        assert_eq!(read(&table, key), (None, None, None));
    }
}

#[test]
fn proofs_add_up_and_replace_proof_numbers() {
    let (table, key) = (one_bucket(), Key::new(5));
    table.put(key, UNPROVED, 1);
    table.put(key, Proved { best: square(3), ..proved(29_980, 30_000) }, 1);
    assert_eq!(table.get::<Unproved>(key), None);
    table.put(key, proved(-30_000, 29_990), 1);
    table.put(key, Proved { best: square(4), ..proved(0, 30_000) }, 1);
    assert_eq!(table.get(key), Some(Proved { best: square(3), ..proved(29_980, 29_990) }));
}

#[test]
fn the_least_work_gives_way_whatever_its_kind_and_old_work_fades() {
    let mut table = one_bucket();
    let [a, b, c, d, e] = [1, 2, 3, 4, 5].map(Key::new);
    table.put(a, proved(0, 0), 1_000);
    table.put(b, SEARCHED, 10);
    table.put(c, SEARCHED, 5_000);
    table.put(d, proved(0, 0), 100);
    table.put(e, UNPROVED, 200);
    assert_eq!((table.get::<Searched>(b), table.get(d)), (None, Some(proved(0, 0))));
    table.put(b, SEARCHED, 300);
    assert_eq!((table.get::<Proved>(d), table.get(a)), (None, Some(proved(0, 0))));
    (0..12).for_each(|_| table.next_search());
    (6..10).for_each(|key| table.put(Key::new(key), proved(0, 0), 4));
    assert_eq!(table.get::<Searched>(c), None);
}

/// Here the keys differ in just the bits in which their entries do, so without mixing, half of one
/// slot and half of another would pass for the entry of a third key.
#[test]
fn threads_that_fight_over_a_bucket_never_read_a_false_entry() {
    let table = one_bucket();
    thread::scope(|scope| {
        for step in [3, 5, 7] {
            let table = &table;
            scope.spawn(move || {
                for number in (0..200_000).map(|round| round * step % 16) {
                    table.put(Key::new(number as u64), proved(number, 99), 1);
                    let found = table.get(Key::new(number as u64 ^ 1));
                    assert!(found.is_none_or(|entry: Proved| entry == proved(number ^ 1, 99)));
                }
            });
        }
    });
}
