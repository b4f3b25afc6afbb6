//! What `--json` prints for `analyze`, `openings`, `solve` and `review`. Programs rely on these fields, so they
//! do not follow the library's own serialisation, which may change.

use std::fmt::Display;

use ninefold::{
    Analysis, GameResult, Grid, Judgement, Line, OpeningMove, Review, ReviewedMove, Score, Side,
    Solution, Wdl,
};
use serde::Serialize;
use serde_json::{Value, json};

/// A move and what it is worth.
#[derive(Serialize)]
struct ScoredMove {
    r#move: String,
    result: &'static str,
    /// Only if the length is proved as well.
    plies: Option<u32>,
    chance: f64,
}

impl ScoredMove {
    fn new(r#move: String, score: Score) -> ScoredMove {
        let plies = score.plies().filter(|_| score.is_exact());
        ScoredMove { r#move, result: word(score.result()), plies, chance: chance(score) }
    }
}

/// A finished game has no analysis.
pub fn analysis<G: Grid>(position: &G, analysis: Option<&Analysis<G::Move>>) -> impl Serialize {
    #[derive(Serialize)]
    struct Position {
        best_move: Option<String>,
        depth: u32,
        nodes: u64,
        moves: Vec<Move>,
    }
    #[derive(Serialize)]
    struct Move {
        #[serde(flatten)]
        scored: ScoredMove,
        wdl: [f64; 3],
        line: Vec<String>,
    }
    let scored = |line: &Line<G::Move>| Move {
        scored: ScoredMove::new(line.first_move().to_string(), line.score()),
        wdl: wdl(position, line.score()),
        line: line.moves().iter().map(ToString::to_string).collect(),
    };
    Position {
        best_move: analysis.map(|analysis| analysis.best_move().to_string()),
        depth: analysis.map_or(0, Analysis::depth),
        nodes: analysis.map_or(0, Analysis::nodes),
        moves: analysis.into_iter().flat_map(Analysis::lines).map(scored).collect(),
    }
}

pub fn openings(known: &[OpeningMove]) -> impl Serialize {
    #[derive(Serialize)]
    struct Position {
        moves: Vec<Move>,
    }
    #[derive(Serialize)]
    struct Move {
        r#move: String,
        same_as: Vec<String>,
        #[serde(flatten)]
        counts: Option<Counts>,
        chance: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        within: Option<u32>,
    }
    #[derive(Serialize)]
    struct Counts {
        wins: u32,
        draws: u32,
        losses: u32,
    }
    let row = |known: &OpeningMove| Move {
        r#move: known.mv().to_string(),
        same_as: known.same_as().iter().map(ToString::to_string).collect(),
        counts: known.counts().map(|it| Counts {
            wins: it.wins,
            draws: it.draws,
            losses: it.losses,
        }),
        chance: known.forced().map_or_else(|| estimated(known.chance()), chance),
        within: known.forced().and_then(Score::plies),
    };
    Position { moves: known.iter().map(row).collect() }
}

/// `is_bounded` says that the question was about a win within some plies.
pub fn solution<M: Copy + Display>(solution: &Solution<M>, is_bounded: bool) -> impl Serialize {
    #[derive(Serialize)]
    struct Position {
        result: &'static str,
        plies: Option<u32>,
        best_moves: Vec<String>,
        /// What comes with a result in place of its length and every best move.
        #[serde(flatten)]
        partial: Option<Value>,
        #[serde(skip_serializing_if = "Option::is_none")]
        ruled_out: Option<bool>,
        nodes: u64,
    }
    let partial = solution.known_score().filter(|_| solution.score().is_none());
    let best_move = solution.best_move().map(|mv| mv.to_string());
    Position {
        result: word(solution.result()),
        plies: solution.score().and_then(Score::plies),
        best_moves: solution.best_moves().iter().map(M::to_string).collect(),
        partial: partial.map(|score| json!({ "move": best_move, "within": score.plies() })),
        ruled_out: is_bounded.then_some(solution.is_win_ruled_out()),
        nodes: solution.nodes(),
    }
}

/// `game` is the game's number, in a file of many. `spell` writes a line that a side begins.
pub fn review<M: Copy>(
    review: &Review<M>,
    game: Option<usize>,
    left_openings: Option<usize>,
    spell: impl Fn(Side, &[M]) -> Vec<String>,
) -> impl Serialize {
    #[derive(Serialize)]
    struct Game {
        #[serde(skip_serializing_if = "Option::is_none")]
        game: Option<usize>,
        accuracy: Accuracy,
        #[serde(skip_serializing_if = "Option::is_none")]
        left_openings: Option<usize>,
        moves: Vec<Move>,
    }
    #[derive(Serialize)]
    #[serde(rename_all = "UPPERCASE")]
    struct Accuracy {
        x: Option<f64>,
        o: Option<f64>,
    }
    #[derive(Serialize)]
    struct Move {
        ply: usize,
        side: Side,
        #[serde(flatten)]
        scored: ScoredMove,
        judgement: Option<Judgement>,
        best_move: String,
        best_chance: f64,
        reason: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason_kind: Option<&'static str>,
        line: Vec<String>,
        best_line: Vec<String>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        dictated: bool,
    }
    let reviewed = |(ply, mv): (usize, &ReviewedMove<M>)| {
        let [line, best_line] = [mv.line(), mv.best_line()].map(|line| spell(mv.side(), line));
        Move {
            ply,
            side: mv.side(),
            scored: ScoredMove::new(line[0].clone(), mv.score()),
            judgement: mv.judgement(),
            best_move: best_line[0].clone(),
            best_chance: chance(mv.best_score()),
            reason: mv.reason().map(ToString::to_string),
            reason_kind: mv.reason().map(|reason| reason.kind().name()),
            line,
            best_line,
            dictated: mv.is_dictated(),
        }
    };
    let [x, o] = Side::BOTH.map(|side| review.accuracy(side).map(rounded));
    let moves = (1..).zip(review.moves()).map(reviewed).collect();
    Game { game, accuracy: Accuracy { x, o }, left_openings, moves }
}

fn word(result: Option<GameResult>) -> &'static str {
    result.map_or("unknown", GameResult::name)
}

/// The winning chance. 0 and 1 are kept for proofs.
fn chance(score: Score) -> f64 {
    if score.estimate().is_some() { estimated(score.chance()) } else { score.chance() }
}

fn estimated(chance: f64) -> f64 {
    rounded(chance).clamp(0.001, 0.999)
}

/// Win, draw and loss, rounded so that they still add up to 1 and give the [`chance`] that is
/// printed. 1 is kept for proofs.
fn wdl<G: Grid>(position: &G, score: Score) -> [f64; 3] {
    let [points, against] = [chance(score), 1.0 - chance(score)];
    let most = if score.estimate().is_some() { 0.499 } else { 0.5 };
    let half = rounded(Wdl::of(position, score).draw / 2.0).min(points).min(against).min(most);
    [points - half, 2.0 * half, against - half].map(rounded)
}

/// To three places, which is more than an estimate is good for.
fn rounded(share: f64) -> f64 {
    (share * 1000.0).round() / 1000.0
}
