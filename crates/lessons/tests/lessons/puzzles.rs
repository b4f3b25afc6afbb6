//! The stored puzzles are what they claim to be.

use std::collections::HashSet;

use ninefold::{
    Five, Game, GameKind, Grid, Limits, Outcome, Rules, Score, Side, Ultimate, for_game,
};
use ninefold_lessons::{Goal, Puzzle, PuzzleBook, PuzzleId, PuzzleSet, Verdict, judge};

pub fn puzzles<G: Grid>(set: PuzzleSet) -> impl Iterator<Item = (PuzzleId, Puzzle<G>)> {
    let book = PuzzleBook::built_in(set);
    set.ids().map(move |id| (id, book.puzzle(id).unwrap()))
}

/// The marks after each rotation and reflection.
fn images<G: Grid>(position: &G) -> HashSet<Vec<Option<Side>>> {
    let squares = (0..G::SIZE).flat_map(|row| (0..G::SIZE).map(move |column| (row, column)));
    let image = |turns, mirrored| -> Vec<_> {
        let turn = |(row, column), _| (column, G::SIZE - 1 - row);
        let moved = squares
            .clone()
            .map(|(row, column)| if mirrored { (column, row) } else { (row, column) });
        let moved = moved.map(|square| (0..turns).fold(square, turn));
        moved.map(|(row, column)| position.mark(G::square_at(row, column).unwrap())).collect()
    };
    (0..8).map(|symmetry| image(symmetry / 2, symmetry % 2 == 1)).collect()
}

fn are_legal_varied_and_distinct<G: Grid>(set: PuzzleSet) {
    let (mut seen, mut lengths, mut grades) = (HashSet::new(), HashSet::new(), HashSet::new());
    for (id, puzzle) in puzzles::<G>(set) {
        let start = puzzle.position();
        let end = puzzle.solution().iter().fold(*start, |position, &mv| position.play(mv).unwrap());
        let won = Outcome::Win(start.side_to_move());
        let outcome = if puzzle.goal() == Goal::Win { won } else { Outcome::Draw };
        assert_eq!(end.outcome(), Some(outcome), "{id}");
        assert!(start.rule_set().is_none_or(|rules| rules == set.rules()));
        assert!(images(start).into_iter().all(|image| seen.insert(image)), "{id} is a duplicate");
        lengths.extend(puzzle.moves_to_win());
        grades.insert(puzzle.grade());
    }
    assert!((1..=6).all(|moves| lengths.contains(&moves)), "{set}");
    assert!((1..=5).all(|grade| grades.contains(&grade)), "{set}");
}

#[test]
fn every_solution_reaches_its_goal_and_no_two_puzzles_are_alike() {
    for (set, least) in PuzzleSet::ALL.into_iter().zip([1_000, 300, 300]) {
        assert!(set.ids().len() >= least, "{set}");
        for_game!(set.game(), G => are_legal_varied_and_distinct::<G>(set));
    }
}

/// Proves every `stride`th win, and has the judge confirm it move by move.
fn prove<G: Grid>(set: PuzzleSet, stride: usize) {
    let mut solver = G::engine();
    for (id, puzzle) in puzzles::<G>(set).filter(|(_, it)| it.goal() == Goal::Win).step_by(stride) {
        let (mut position, solution) = (*puzzle.position(), puzzle.solution());
        let mut score =
            |position: &G| solver.solve(position, &Limits::new(), |_| {}).score().unwrap();
        assert_eq!(score(&position), Score::win_in(solution.len() as u32), "{id}");
        for mv in position.legal_moves().filter(|&mv| mv != solution[0]) {
            let score = score(&position.play(mv).unwrap());
            let Ok(Verdict::Wrong { refutation, loses }) = judge(&position, mv, Goal::Win) else {
                panic!("{mv} is not refuted in {id}")
            };
            let line = [mv].into_iter().chain(refutation);
            let end = line.fold(position, |position, mv| position.play(mv).unwrap());
            let winner = loses.then_some(position.side_to_move().other());
            assert!(score >= Score::DRAW && loses == (score > Score::DRAW), "{mv} in {id}");
            assert!(end.outcome().is_some() || end.is_dead_draw(), "{mv} in {id}");
            assert_eq!(end.outcome().and_then(Outcome::winner), winner, "{mv} in {id}");
        }
        for (done, turn) in solution.chunks(2).enumerate() {
            let moves_to_win = puzzle.moves_to_win().unwrap() - done - 1;
            let expected = turn
                .get(1)
                .map_or(Verdict::Solved, |&reply| Verdict::Keeps { reply, moves_to_win });
            assert_eq!(judge(&position, turn[0], Goal::Win), Ok(expected), "{id}");
            position = turn.iter().fold(position, |position, &mv| position.play_unchecked(mv));
        }
    }
}

#[test]
fn a_sample_has_exactly_one_winning_move() {
    for set in PuzzleSet::ALL {
        for_game!(set.game(), G => prove::<G>(set, if G::KIND == GameKind::Five { 4 } else { 40 }));
    }
}

#[test]
#[ignore = "proves every win, in a few minutes"]
fn every_win_has_exactly_one_winning_move() {
    for set in PuzzleSet::ALL {
        for_game!(set.game(), G => prove::<G>(set, 1));
    }
}

/// Proves every `stride`th defence, and has the judge confirm each first move.
fn prove_defences(stride: usize) {
    let mut solver = Ultimate::engine();
    let mut score = |at: &Ultimate| solver.solve(at, &Limits::new(), |_| {}).score().unwrap();
    let all = puzzles::<Ultimate>(PuzzleSet::Standard).filter(|(_, it)| it.goal() == Goal::Draw);
    let all = Vec::from_iter(all);
    assert!(all.len() >= 200);
    for (id, puzzle) in all.iter().step_by(stride) {
        let (start, key, mut slowest) = (puzzle.position(), puzzle.solution()[0], 0);
        assert_eq!(judge(start, key, Goal::Draw), Ok(Verdict::Holds), "{id}");
        for mv in start.legal_moves().filter(|&mv| mv != key) {
            let after = start.play(mv).unwrap();
            slowest = slowest.max(score(&after).plies_to_win().expect("every other move loses"));
            let Ok(Verdict::Wrong { refutation, loses: true }) = judge(start, mv, Goal::Draw)
            else {
                panic!("{mv} is not refuted in {id}")
            };
            let end = refutation.into_iter().fold(after, |at, mv| at.play(mv).unwrap());
            assert_eq!(end.outcome(), Some(Outcome::Win(after.side_to_move())), "{mv} in {id}");
        }
        assert!(start.legal_moves().len() >= 4 && slowest > 1, "nothing tempts in {id}");
        puzzle.solution().iter().fold(*start, |at, &mv| {
            assert_eq!(score(&at), Score::DRAW, "before {mv} in {id}");
            at.play(mv).unwrap()
        });
    }
}

#[test]
fn a_sample_of_the_defences_has_exactly_one_move_that_does_not_lose() {
    prove_defences(10);
}

#[test]
#[ignore = "proves every defence, in a minute or two"]
fn every_defence_has_exactly_one_move_that_does_not_lose() {
    prove_defences(1);
}

#[test]
fn only_a_true_copy_of_a_file_is_read() {
    let (set, file) = (PuzzleSet::Five, PuzzleSet::Five.file());
    assert_eq!(PuzzleBook::read(set, file).unwrap().rated(None).len(), set.ids().len());
    let changed = [b"m", &file[1..]].concat();
    for other in
        [b"", &b"<!doctype html>"[..], b"\xff", &file[..99], &changed, PuzzleSet::Original.file()]
    {
        assert!(PuzzleBook::read(set, other).is_none());
    }
}

/// Links and records name puzzles by number, so the first rows of a file may never change.
#[test]
fn released_puzzles_keep_their_numbers() {
    let released = [(1_100, 751_744_193), (322, 654_193_679), (400, 4_248_273_960)];
    let digests = PuzzleSet::ALL.into_iter().zip(released).map(|(set, (count, _))| {
        let text: String = for_game!(set.game(), G => {
            puzzles::<G>(set).take(count).map(|(_, puzzle)| puzzle.position().fen()).collect()
        });
        (
            count,
            text.bytes()
                .fold(0_u32, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into())),
        )
    });
    assert_eq!(digests.collect::<Vec<_>>(), released);
}

#[test]
fn ids_read_as_they_print_and_unknown_ones_are_refused() {
    let id: PuzzleId = " Five-17 ".parse().unwrap();
    assert_eq!((id.set(), id.number(), id.to_string()), (PuzzleSet::Five, 17, "five-17".into()));
    assert_eq!(
        PuzzleBook::built_in(PuzzleSet::Five).puzzle::<Five>("standard-1".parse().unwrap()),
        None
    );
    let error = |text: &str| text.parse::<PuzzleId>().unwrap_err().to_string();
    for text in ["five-0", "five-99999"] {
        assert!(error(text).starts_with(&format!("there is no puzzle {text}: they go from 1 to ")));
    }
    for text in ["", "five", "five-", "five--1", "codingame-1", "five-99999999999999999999999"] {
        assert!(error(text).ends_with("as in standard-17"), "{text}");
    }
}

#[test]
fn a_game_and_its_rules_name_a_set() {
    let sets = |game| Rules::ALL.iter().map(move |&rules| PuzzleSet::of(game, rules));
    assert!(sets(GameKind::Five).all(|set| set == Some(PuzzleSet::Five)));
    assert!(sets(GameKind::Ultimate).eq([
        Some(PuzzleSet::Original),
        Some(PuzzleSet::Standard),
        None
    ]));
}

#[test]
fn the_daily_puzzle_is_of_a_middle_grade_and_does_not_soon_come_back() {
    for set in PuzzleSet::ALL {
        let days: HashSet<_> = (20_000..20_100).map(|day| set.daily(day)).collect();
        assert_eq!(days.len(), 100);
        let book = PuzzleBook::built_in(set);
        let grade = |id| for_game!(set.game(), G => book.puzzle::<G>(id).unwrap().grade());
        assert!(
            days.into_iter().chain([set.daily(u64::MAX)]).all(|id| (2..=4).contains(&grade(id)))
        );
    }
}

#[test]
fn a_day_has_the_puzzle_that_it_had_in_version_1_1() {
    assert_eq!(PuzzleSet::ALL.map(|set| set.daily(20_817).number()), [982, 109, 297]);
}
