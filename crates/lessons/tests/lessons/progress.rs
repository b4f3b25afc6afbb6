//! A solver's record.

use ninefold_lessons::{Progress, PuzzleBook, PuzzleId, PuzzleSet, PuzzleTheme, Streak};

const SET: PuzzleSet = PuzzleSet::Standard;

/// The first stored form, which every later version must read.
const VERSION_1: &str =
    r#"{"version":1,"sets":{"five":{"rating":712,"streak":1,"solved":[3,9],"failed":[40]}}}"#;

fn id(text: &str) -> PuzzleId {
    text.parse().unwrap()
}

#[test]
fn the_puzzles_settle_at_the_solvers_strength_and_none_comes_twice() {
    let book = PuzzleBook::built_in(SET);
    let rating = |id: PuzzleId| book.rated(None)[id.number() - 1].1;
    for strength in [900, 1_500] {
        let mut progress = Progress::default();
        assert!(rating(progress.next(&book, None, None)) <= 650);
        for _ in 0..60 {
            let next = progress.next(&book, None, None);
            assert_eq!(progress.result(next), None);
            progress.record(next, rating(next), rating(next) <= strength);
        }
        assert!(rating(progress.next(&book, None, None)).abs_diff(strength) <= 100, "{progress:?}");
        assert_eq!([SET, PuzzleSet::Five].map(|set| progress.tally(set).tried()), [60, 0]);
    }
}

#[test]
fn only_the_first_attempt_is_rated() {
    let (mut progress, puzzle) = (Progress::default(), id("standard-5"));
    progress.record(puzzle, 550, false);
    let rating = progress.tally(SET).rating();
    assert!(rating < Progress::default().tally(SET).rating());
    progress.record(puzzle, 550, true);
    progress.record(puzzle, 550, false);
    let tally = progress.tally(SET);
    assert_eq!((tally.rating(), tally.run(), tally.solved(), tally.tried()), (rating, 0, 1, 1));
}

#[test]
fn skipping_moves_on_and_failed_puzzles_come_back_at_the_end() {
    let (mut progress, set) = (Progress::default(), PuzzleSet::Five);
    let book = PuzzleBook::built_in(set);
    let first = progress.next(&book, None, None);
    let second = progress.next(&book, None, Some(first));
    assert!(
        first != second && ![first, second].contains(&progress.next(&book, None, Some(second)))
    );

    set.ids().for_each(|id| progress.record(id, 600, id.number() != 7));
    assert_eq!(progress.next(&book, None, Some(id("five-20"))), id("five-7"));
    assert_eq!(progress.next(&book, None, Some(id("five-7"))), id("five-8"));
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

#[test]
fn a_theme_is_kept_to_even_when_all_of_its_puzzles_are_solved() {
    let (book, theme) = (PuzzleBook::built_in(PuzzleSet::Five), Some(PuzzleTheme::WinInOne));
    let (mut progress, mut last, of_theme) = (Progress::default(), None, book.rated(theme));
    for _ in 0..of_theme.len() + 3 {
        let next = progress.next(&book, theme, last);
        assert!(of_theme.iter().any(|&(id, _)| id == next) && last != Some(next));
        progress.record(next, 600, true);
        last = Some(next);
    }
    assert_eq!(progress.tally(PuzzleSet::Five).solved(), of_theme.len());
}

/// Solves all that a streak poses, up to `most` puzzles, and gives their ids and ratings.
fn solve(book: &PuzzleBook, streak: &mut Streak, most: usize) -> Vec<(PuzzleId, u32)> {
    let rated = book.rated(None);
    let next = || streak.next(book).inspect(|&id| streak.extend(id));
    std::iter::from_fn(next).take(most).map(|id| rated[id.number() - 1]).collect()
}

#[test]
fn a_streak_gets_harder_and_poses_no_puzzle_twice() {
    for set in PuzzleSet::ALL {
        let book = PuzzleBook::built_in(set);
        let [one, other] = [1, 2].map(|seed| solve(&book, &mut Streak::new(seed), 25));
        assert!(one.is_sorted_by_key(|it| it.1) && one[0].1 == 550 && one[24].1 >= 1_750);
        assert_ne!(one, other);
    }
    let (book, mut streak) = (PuzzleBook::built_in(PuzzleSet::Five), Streak::new(1));
    let count = PuzzleSet::Five.ids().len();
    assert_eq!((solve(&book, &mut streak, usize::MAX).len(), streak.length()), (count, count));
}

#[test]
fn the_best_streak_is_stored_and_outlasts_a_merge() {
    let with = |lengths: &[usize]| {
        let mut progress = Progress::default();
        for &length in lengths {
            let mut streak = Streak::new(1);
            solve(&PuzzleBook::built_in(PuzzleSet::Five), &mut streak, length);
            progress.record_streak(PuzzleSet::Five, &streak);
        }
        serde_json::from_str::<Progress>(&serde_json::to_string(&progress).unwrap()).unwrap()
    };
    let mut progress: Progress = serde_json::from_str(VERSION_1).unwrap();
    progress.merge(with(&[4, 2]));
    progress.merge(with(&[3]));
    let tally = progress.tally(PuzzleSet::Five);
    assert_eq!((tally.best_streak(), tally.rating(), tally.run()), (4, 712, 1));
}
