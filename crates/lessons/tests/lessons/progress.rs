//! A solver's record.

use ninefold_lessons::{Progress, PuzzleId, PuzzleSet};

const SET: PuzzleSet = PuzzleSet::Standard;

/// The first stored form, which every later version must read.
const VERSION_1: &str =
    r#"{"version":1,"sets":{"five":{"rating":712,"streak":1,"solved":[3,9],"failed":[40]}}}"#;

fn id(text: &str) -> PuzzleId {
    text.parse().unwrap()
}

#[test]
fn the_puzzles_settle_at_the_solvers_strength_and_none_comes_twice() {
    for strength in [900, 1_500] {
        let mut progress = Progress::default();
        assert_eq!(progress.next(SET, None).grade(), 1);
        for _ in 0..60 {
            let next = progress.next(SET, None);
            assert_eq!(progress.result(next), None);
            progress.record(next, next.rating() <= strength);
        }
        assert!(progress.next(SET, None).rating().abs_diff(strength) <= 100, "{progress:?}");
        assert_eq!([SET, PuzzleSet::Five].map(|set| progress.tally(set).tried()), [60, 0]);
    }
}

#[test]
fn only_the_first_attempt_is_rated() {
    let (mut progress, puzzle) = (Progress::default(), id("standard-5"));
    progress.record(puzzle, false);
    let rating = progress.tally(SET).rating();
    assert!(rating < Progress::default().tally(SET).rating());
    progress.record(puzzle, true);
    progress.record(puzzle, false);
    let tally = progress.tally(SET);
    assert_eq!((tally.rating(), tally.streak(), tally.solved(), tally.tried()), (rating, 0, 1, 1));
}

#[test]
fn skipping_moves_on_and_failed_puzzles_come_back_at_the_end() {
    let (mut progress, set) = (Progress::default(), PuzzleSet::Five);
    let first = progress.next(set, None);
    let second = progress.next(set, Some(first));
    assert!(first != second && ![first, second].contains(&progress.next(set, Some(second))));

    set.ids().for_each(|id| progress.record(id, id.number() != 7));
    assert_eq!(progress.next(set, Some(id("five-20"))), id("five-7"));
    assert_eq!(progress.next(set, Some(id("five-7"))), id("five-8"));
}

#[test]
fn the_stored_form_reads_back_and_a_newer_one_is_refused() {
    let progress: Progress = serde_json::from_str(VERSION_1).unwrap();
    assert_eq!(serde_json::to_string(&progress).unwrap(), VERSION_1);
    assert_eq!(progress.tally(PuzzleSet::Five).rating(), 712);
    let results = ["five-3", "five-40", "five-41"].map(|text| progress.result(id(text)));
    assert_eq!(results, [Some(true), Some(false), None]);

    let newer = serde_json::from_str::<Progress>(&VERSION_1.replacen('1', "2", 1)).unwrap_err();
    assert!(newer.to_string().starts_with("it is of version 2"), "{newer}");
}
