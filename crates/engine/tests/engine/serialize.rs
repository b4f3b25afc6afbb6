//! The `serde` feature.

use std::fmt::Debug;

use ninefold::{
    Analysis, Deal, Five, FiveMove, Grid, History, Limits, Merit, Question, Record, Review, Rules,
    Score, Side, Solution, StopHandle, Ultimate, UltimateMove,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};

use crate::support::{play, random_game, random_plies};

in_every_game!(positions_moves_and_results_come_back);

fn assert_comes_back<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    let text = serde_json::to_string(&value).unwrap();
    assert_eq!(serde_json::from_str::<T>(&text).unwrap(), value, "{text}");
}

/// The last plies of a random game, of which the first is dictated, and their review.
fn reviewed<G: Grid>(start: G, seed: u64) -> (History<G>, Review<G::Move>) {
    let plies = random_game(start, seed);
    let last = &plies[plies.len().saturating_sub(10)..];
    let mut game = History::new(last[0].before);
    last.iter().for_each(|ply| game.play(ply.mv).unwrap());
    game.set_dictated(1);
    let review = Review::of(&game, &StopHandle::new(), |_, _| {}).unwrap();
    (game, review)
}

fn positions_moves_and_results_come_back<G>(start: G)
where
    G: Grid<Move: Serialize + DeserializeOwned> + Serialize + DeserializeOwned,
{
    for ply in random_plies(start, 10) {
        assert_comes_back((ply.before, ply.mv, ply.after, ply.after.outcome()));
        assert_comes_back(Merit::of(&ply.before, ply.mv));
    }
    let has_reason =
        |review: &Review<G::Move>| review.moves().iter().any(|mv| mv.reason().is_some());
    let mut reviews = (0..20).map(|seed| reviewed(start, seed));
    let ((game, review), mut engine) = (reviews.find(|it| has_reason(&it.1)).unwrap(), G::engine());
    assert_comes_back(review);
    for position in [&start, game.start(), game.position()] {
        let limits = Limits::new().nodes(2_000);
        assert_comes_back(engine.analyze(position, &limits, |_| {}));
        for question in [Question::Everything, Question::Result, Question::WinWithin(3)] {
            assert_comes_back(engine.solve_for(position, question, &limits, |_| {}));
        }
    }
}

#[test]
fn positions_and_moves_are_their_texts_and_scores_say_what_they_mean() {
    let position = play(Ultimate::new(Rules::Standard), "40");
    assert!(to_value(position).unwrap().as_str().unwrap().ends_with(" standard"));
    assert_eq!(to_value(UltimateMove::new(0, 4)).unwrap(), json!("04"));
    let scores = [Score::win_in(3), Score::DRAW, Score::from_estimate(0)];
    assert_eq!(to_value(scores).unwrap(), json!([{"win_in": 3}, "draw", {"estimate": 0}]));
    let bound: Score = from_value(json!({"loss_within": 8})).unwrap();
    assert_eq!(bound.to_string(), "loss within 8");

    assert!(from_value::<FiveMove>(json!("26")).is_err());
    assert!(from_value::<Five>(json!("xxx../...../...../...../.....")).is_err());
    let huge: Score = from_value(json!({"estimate": i32::MIN})).unwrap();
    assert_eq!(huge.result(), None);
}

/// Every copy of `value` in which one part is emptied, dropped or made extreme.
fn damaged(value: &Value) -> Vec<Value> {
    let mut copies = vec![json!([]), json!(null), json!(u32::MAX), json!(i32::MIN), json!("25")];
    let keys: Vec<String> = match value {
        Value::Array(items) => (0..items.len()).map(|index| format!("/{index}")).collect(),
        Value::Object(fields) => fields.keys().map(|key| format!("/{key}")).collect(),
        _ => Vec::new(),
    };
    for key in keys {
        for part in damaged(value.pointer(&key).unwrap()) {
            copies.push(value.clone());
            *copies.last_mut().unwrap().pointer_mut(&key).unwrap() = part;
        }
    }
    copies
}

/// Passes each damaged copy of `value` that is accepted to `use_it`.
fn use_damaged<T: Serialize + DeserializeOwned>(value: T, use_it: impl Fn(T)) {
    let copies = damaged(&to_value(value).unwrap());
    let accepted: Vec<T> = copies.iter().filter_map(|copy| T::deserialize(copy).ok()).collect();
    assert!(!accepted.is_empty() && accepted.len() < copies.len());
    accepted.into_iter().for_each(use_it);
}

#[test]
fn a_damaged_result_is_refused_or_can_be_used() {
    let (game, review) = reviewed(Deal::any().position(1), 1);
    use_damaged(review, |review: Review<FiveMove>| {
        for side in Side::BOTH {
            assert!(review.chances(side).iter().all(|chance| (0.0..=1.0).contains(chance)));
            assert!(review.accuracy(side).is_none_or(f64::is_finite));
            assert!(review.deciding_moments(side).len() <= 3);
        }
        for mv in review.moves() {
            assert_eq!([mv.played(), mv.best_move()], [mv.line()[0], mv.best_line()[0]]);
            assert!(mv.reason().is_none_or(|reason| !reason.to_string().is_empty()));
        }
        assert_eq!(Record::new(game.clone()).with_review(&review).history().moves(), game.moves());
    });

    let analysis = Five::engine().analyze(game.start(), &Limits::new(), |_| {}).unwrap();
    use_damaged(analysis, |analysis: Analysis<FiveMove>| {
        assert_eq!(analysis.best_move(), analysis.lines()[0].moves()[0]);
        assert!(analysis.lines().iter().all(|line| line.first_move() == line.moves()[0]));
        assert!((0.0..=1.0).contains(&analysis.position_score().chance()));
    });
    let solution = Five::engine().solve(game.start(), &Limits::new(), |_| {});
    use_damaged(solution, |solution: Solution<FiveMove>| {
        assert_eq!(solution.result(), solution.known_score().and_then(Score::result));
    });
}
