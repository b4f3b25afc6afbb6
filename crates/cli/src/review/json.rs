//! A review for programs to read.

use ninefold::{Grid, ReviewedMove, Side};
use serde::Serialize;

use super::Study;
use crate::verdict::{self, Verdict};

#[derive(Serialize)]
pub struct Report {
    /// Only for a file of many games.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<usize>,
    accuracy: Accuracy,
    moves: Vec<ReportedMove>,
}

#[derive(Serialize)]
#[serde(rename_all = "UPPERCASE")]
struct Accuracy {
    x: Option<f64>,
    o: Option<f64>,
}

#[derive(Serialize)]
struct ReportedMove {
    ply: usize,
    side: String,
    r#move: String,
    #[serde(flatten)]
    verdict: Verdict,
    chance: f64,
    judgement: Option<&'static str>,
    best_move: String,
    best_chance: f64,
    reason: Option<String>,
    line: Vec<String>,
    best_line: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    dictated: bool,
}

/// `game` is the number of the game in its file.
pub fn report<G: Grid>(study: &Study<'_, G>, game: Option<usize>) -> Report {
    let report = |(ply, mv): (usize, &ReviewedMove<G::Move>)| {
        let line = |moves: &[G::Move]| {
            let sides = [mv.side(), mv.side().other()].into_iter().cycle();
            sides.zip(moves).map(|(side, &mv)| study.spell(side, mv)).collect()
        };
        let judgement = study.judgement(ply, mv);
        ReportedMove {
            ply,
            side: mv.side().to_string(),
            r#move: study.spell(mv.side(), mv.played()),
            verdict: Verdict::new(Some(mv.score())),
            chance: verdict::chance(mv.score()),
            judgement: judgement.map(|judgement| judgement.name()),
            best_move: study.spell(mv.side(), mv.best_move()),
            best_chance: verdict::chance(mv.best_score()),
            reason: judgement.and(mv.reason()).map(|reason| reason.to_string()),
            line: line(mv.line()),
            best_line: line(mv.best_line()),
            dictated: ply <= study.record.dictated(),
        }
    };
    let [x, o] = Side::BOTH
        .map(|side| study.chosen.accuracy(side).map(|share| (share * 1000.0).round() / 1000.0));
    Report {
        game,
        accuracy: Accuracy { x, o },
        moves: (1..).zip(study.review.moves()).map(report).collect(),
    }
}
