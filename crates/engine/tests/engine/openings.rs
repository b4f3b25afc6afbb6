//! The tables of openings, the book, and the tree of the forced win.

use std::collections::BTreeSet;
use std::time::Duration;

use ninefold::{
    Ai, Game, GameCounts, History, Level, Limits, OpeningMove, Openings, OpeningsError, Outcome,
    Reader, RootMoves, Rules, Score, Side, Ultimate, UltimateMove,
};

use crate::support::random_game;

const X_WINS: Outcome = Outcome::Win(Side::X);
const O_WINS: Outcome = Outcome::Win(Side::O);

/// The first two reach one position by two ways, in which O has a free move.
const GAMES: [(&str, Outcome); 5] = [
    ("44 40 04 41 14 42 24 88", X_WINS),
    ("44 41 14 40 04 42 24 77", Outcome::Draw),
    ("44 48 88", O_WINS),
    ("88 81", X_WINS),
    ("00 03 30", O_WINS),
];
const SAMPLE: &str = include_str!("../data/openings-v1.txt");

fn game(rules: Rules, moves: &str) -> History<Ultimate> {
    Reader::new().rules(Some(rules)).history(None, moves).unwrap()
}

fn opening(moves: &str) -> Vec<UltimateMove> {
    moves.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

fn table(games: &[(&str, Outcome)]) -> Openings {
    let mut table = Openings::new(Rules::Standard, 20_000);
    games.iter().for_each(|&(moves, outcome)| _ = table.add(&opening(moves), outcome));
    table
}

/// Such as `40=42=46=48 1/0/1`.
fn rows(table: &Openings, moves: &str) -> Vec<String> {
    let row = |row: &OpeningMove| {
        let same: String = row.same_as().iter().map(|mv| format!("={mv}")).collect();
        match row.counts() {
            Some(it) => format!("{}{same} {}/{}/{}", row.mv(), it.wins, it.draws, it.losses),
            None => format!("{}{same} {}", row.mv(), row.forced().unwrap()),
        }
    };
    table.moves(game(table.rules(), moves).position()).iter().map(row).collect()
}

#[test]
fn rows_merge_rotations_reflections_and_transpositions_and_count_for_the_mover() {
    let table = table(&GAMES);
    assert_eq!(rows(&table, ""), ["44 1/1/1", "00=22=66=88 1/0/1"]);
    assert_eq!(rows(&table, "44"), ["40=42=46=48 1/0/1", "41=43=45=47 0/1/0"]);
    assert_eq!(rows(&table, "44 46"), ["64 1/0/0", "66 0/0/1"]);
    assert_eq!(rows(&table, "22"), ["21=25 1/0/0", "23=27 0/0/1"]);
    for order in ["44 40 04 41 14 42", "44 41 14 40 04 42"] {
        assert_eq!(rows(&table, order), ["24 1/1/0"]);
    }
    // No game has this order of moves.
    assert_eq!(rows(&table, "44 42 24 41 14 40 04"), ["77 0/1/0", "66=88 0/0/1"]);
    assert_eq!(rows(&table, "44 40 00"), [""; 0]);
    assert_eq!(table.moves(&Ultimate::new(Rules::CodinGame)), []);
}

#[test]
fn no_game_is_added_that_could_repeat_another() {
    let mut table = table(&GAMES);
    let repeats = ["44 42 22", "44 40", "44 46 66 60", "44 41 14 40 04 42 24 88", ""];
    for moves in repeats.into_iter().chain(["44 00", "44 44"]) {
        assert!(!table.add(&opening(moves), X_WINS), "{moves}");
    }
    let long = random_game(Ultimate::new(Rules::Standard), 1);
    let long: Vec<_> = long.iter().map(|ply| ply.mv).collect();
    assert!(!table.is_new(&long[..=Openings::MAX_PLIES]));
    assert!(table.add(&long[..Openings::MAX_PLIES], O_WINS));
    assert_eq!(table.to_string().parse(), Ok(table));
}

#[test]
fn a_merge_counts_each_game_once_and_needs_the_same_conditions() {
    let mut merged = table(&GAMES[..3]);
    merged.merge(&table(&GAMES[1..])).unwrap();
    assert_eq!(merged, table(&GAMES));
    let other_rules = merged.merge(&Openings::new(Rules::CodinGame, 20_000));
    assert_eq!(other_rules, Err(OpeningsError::Rules(Rules::CodinGame, Rules::Standard)));
    let other_nodes = merged.merge(&Openings::new(Rules::Standard, 5));
    assert_eq!(other_nodes, Err(OpeningsError::Nodes(5, 20_000)));
}

#[test]
fn version_1_of_the_file_is_read_and_a_damaged_one_is_refused() {
    assert_eq!(SAMPLE.parse(), Ok(table(&GAMES)));
    assert_eq!(SAMPLE.replace('\n', "\r\n").parse(), Ok(table(&GAMES)));
    let newer = SAMPLE.replacen("openings 1", "openings 2", 1).parse::<Openings>();
    assert_eq!(newer, Err(OpeningsError::Version(2)));
    for end in 0..SAMPLE.trim_end().len() {
        assert!(SAMPLE[..end].parse::<Openings>().is_err(), "{}", &SAMPLE[..end]);
    }
    for (index, symbol) in (0..SAMPLE.len()).flat_map(|it| " 049:I~é".chars().map(move |c| (it, c)))
    {
        let text = format!("{}{symbol}{}", &SAMPLE[..index], &SAMPLE[index + 1..]);
        let Ok(read) = text.parse::<Openings>() else { continue };
        assert_eq!(read.games().len(), GAMES.len(), "{text}");
        assert_eq!(read.to_string().parse(), Ok(read));
    }
}

#[test]
fn a_game_departs_with_its_first_move_that_the_table_lacks() {
    let (table, departure) = (table(&GAMES), Openings::departure);
    assert_eq!(departure(&table, &game(Rules::Standard, "44 46 63 34")), Some(2));
    assert_eq!(departure(&table, &game(Rules::Standard, "40")), Some(0));
    assert_eq!(departure(&table, &game(Rules::Standard, "44 46 66")), None);
    let set_up = History::new(*game(Rules::Standard, "40").position());
    assert_eq!(departure(&table, &set_up), None);
    let tree = Openings::built_in(Rules::Original);
    assert_eq!(departure(tree, &game(Rules::Original, "44 40 04 41 13")), Some(4));
}

#[test]
fn an_interval_is_that_of_the_mean_and_never_empty() {
    let counts = GameCounts { wins: 300, draws: 600, losses: 100 };
    assert!((counts.score() - 0.6).abs() < 1e-9);
    // The results have a standard deviation of 0.3.
    assert!((counts.margin() - 1.96 * 0.3 / 1000_f64.sqrt()).abs() < 1e-4);
    assert!(GameCounts { draws: 30, ..GameCounts::default() }.margin() > 0.04);
}

#[test]
fn each_built_in_table_has_15_first_moves_that_count_every_game() {
    for rules in [Rules::Standard, Rules::CodinGame] {
        let table = Openings::built_in(rules);
        let rows = table.moves(&Ultimate::new(rules));
        let games: Vec<_> = rows.iter().map(|row| row.counts().unwrap().games() as usize).collect();
        assert_eq!((games.len(), games.iter().sum()), (15, table.games().len()));
        assert!(games[14] >= (table.games().len() / 15).min(300) && table.nodes() >= 20_000);
        assert_eq!(rows.iter().map(|row| 1 + row.same_as().len()).sum::<usize>(), 81);

        let chances = |moves| {
            let rows = table.moves(game(rules, moves).position());
            Vec::from_iter(rows.iter().map(|row| (row.counts(), row.chance())))
        };
        let (mut corner, other) = (chances("40"), chances("48"));
        assert!(corner.iter().all(|&(_, chance)| 0.0 < chance && chance < 0.5), "X is ahead");
        corner.retain(|row| !other.contains(row));
        assert_eq!(corner, []);
    }
}

#[test]
fn under_the_original_rules_the_rows_lead_to_the_forced_win_whatever_o_plays() {
    let tree = Openings::built_in(Rules::Original);
    assert_eq!(rows(tree, ""), ["44 win within 43"]);
    assert_eq!(rows(tree, "44 40"), ["04 win within 41"]);
    assert_eq!((rows(tree, "40"), rows(tree, "44 40 00")), (vec![], vec![]));
    for seed in 0..40 {
        let (mut position, mut most) = (Ultimate::new(Rules::Original), 43);
        while position.outcome().is_none() {
            let rows = tree.moves(&position);
            let moves: Vec<_> = (rows.iter())
                .flat_map(|row| {
                    row.same_as().iter().copied().chain([row.mv()]).map(move |mv| (mv, row))
                })
                .collect();
            let is_o = position.side_to_move() == Side::O;
            assert!(!is_o || moves.len() == position.legal_moves().len(), "{position}");
            // X takes its fastest way, and O any.
            let (mv, row) =
                moves[if is_o { (position.key() >> seed) as usize % moves.len() } else { 0 }];
            let plies = row.forced().and_then(Score::plies).unwrap();
            assert!(plies <= most && row.chance() == f64::from(!is_o), "{position}");
            (position, most) = (position.play(mv).unwrap(), plies - 1);
        }
        assert_eq!(position.outcome(), Some(X_WINS));
    }
}

/// What `max` answers in 60 tries, in each of which it must look at one move alone.
fn book_moves(moves: &str) -> BTreeSet<String> {
    let (game, mut ai) = (game(Rules::Standard, moves), Ai::at_level(Level::Max, 1));
    let limits = Limits::new().time(Duration::from_secs(180));
    let mut choose =
        || ai.choose(game.position(), &limits, |it| assert_eq!(it.nodes(), 1)).unwrap();
    (0..60).map(|_| choose().best_move().to_string()).collect()
}

#[test]
fn max_opens_with_the_moves_that_score_best_in_any_of_their_images() {
    assert_eq!(Vec::from_iter(book_moves("")), ["44"]);
    assert_eq!(Vec::from_iter(book_moves("44")), ["40", "42", "46", "48"]);
    let table = Openings::built_in(Rules::Standard);
    for moves in ["44 48", "44 47", "22"] {
        let rows = table.moves(game(Rules::Standard, moves).position());
        let rows = rows.iter().filter(|row| row.counts().unwrap().is_enough());
        let best = rows.max_by_key(|row| (1e6 * row.counts().unwrap().score()) as u32).unwrap();
        assert!(book_moves(moves).contains(&best.mv().to_string()), "after {moves}");
    }
}

#[test]
fn max_searches_past_the_book_under_other_rules_and_when_it_is_asked_to() {
    let (timed, all) = (Limits::new().time(Duration::ZERO), RootMoves::new());
    for (rules, moves, among, limits) in [
        (Rules::Standard, "10 01 11 12 21 13", &all, &timed),
        (Rules::CodinGame, "44", &all, &timed),
        (Rules::Standard, "44", &all, &timed.clone().nodes(1_000)),
        (Rules::Standard, "44", &all, &timed.clone().depth(2)),
        (Rules::Standard, "44", &all.clone().best(2), &timed),
    ] {
        let (game, mut ai) = (game(rules, moves), Ai::at_level(Level::Max, 1));
        let choice = ai.choose_among(game.position(), among, limits, |_| {}).unwrap().unwrap();
        assert!(choice.nodes() > 1, "one move alone was looked at under {rules} after {moves}");
    }
}
