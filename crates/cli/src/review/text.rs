//! A review for people to read.

use std::fmt::Display;

use anstyle::Style;
use ninefold::{Grid, Judgement, Outcome, Record, Review, ReviewedMove, Side};

use super::chart;
use crate::draw::style::{self, paint};
use crate::draw::{self, table};
use crate::verdict;

const MOVES_PER_ROW: usize = 6;

/// A bare list of moves is not `named`.
pub fn render<G: Grid>(record: &Record<G>, named: bool, review: &Review<G::Move>) -> String {
    let player = |side| match named {
        true => format!("{side} ({})", record.name(side)),
        false => side.to_string(),
    };
    let heading = heading(record, named.then(|| Side::BOTH.map(player).join(" against ")));
    if review.moves().is_empty() {
        return heading.join("\n");
    }
    let counts = Side::BOTH.map(|side| format!("{}: {}", player(side), tally(review, side)));
    let parts = [
        heading,
        every_move(review.moves()),
        chart::draw(&review.chances(Side::X)),
        faults(review.moves()),
        counts.into(),
    ];
    parts.map(|lines| lines.join("\n")).join("\n\n")
}

fn heading<G: Grid>(record: &Record<G>, pairing: Option<String>) -> Vec<String> {
    let title = paint(style::STRONG, draw::title(record.history().start()));
    let result = match record.ending().map(|ending| ending.outcome()) {
        Some(Outcome::Win(side)) => format!("{side} wins"),
        Some(Outcome::Draw) => "A draw".to_owned(),
        None => "Unfinished".to_owned(),
    };
    let plies = record.history().moves().len();
    let mut lines = vec![
        [title].into_iter().chain(pairing).collect::<Vec<_>>().join(": "),
        format!("{result} after {plies} {}.", if plies == 1 { "ply" } else { "plies" }),
    ];
    lines.extend(record.note().map(str::to_owned));
    lines
}

fn every_move<M: Copy + Display>(moves: &[ReviewedMove<M>]) -> Vec<String> {
    let cell = |mv: &ReviewedMove<M>| {
        let symbol = mv.judgement().map_or("", Judgement::symbol);
        let text = format!("{:>2}{symbol:2} {:>4}", mv.played(), verdict::brief(mv.score()));
        paint(mv.judgement().map_or(Style::new(), emphasis), text)
    };
    let sides = moves.iter().take(MOVES_PER_ROW).map(|mv| format!("{:>2}", mv.side()));
    let header = format!(" Ply  {}", sides.collect::<Vec<_>>().join(&" ".repeat(10)));
    let rows = (1..).step_by(MOVES_PER_ROW).zip(moves.chunks(MOVES_PER_ROW)).map(|(ply, row)| {
        format!(" {ply:>3}  {}", row.iter().map(cell).collect::<Vec<_>>().join("   "))
    });
    let legend = " Each move, and its player's winning chance or plies to a win (W) or loss (L).";
    [paint(style::FAINT, legend), paint(style::STRONG, header)].into_iter().chain(rows).collect()
}

fn faults<M: Copy + Display>(moves: &[ReviewedMove<M>]) -> Vec<String> {
    let row = |(ply, mv): (usize, &ReviewedMove<M>)| {
        let judgement = mv.judgement()?;
        Some([
            format!("{ply:>3}"),
            format!("{} {}", mv.side(), mv.played()),
            paint(emphasis(judgement), judgement),
            format!("{} → {}", verdict::short(mv.best_score()), verdict::short(mv.score())),
            mv.best_move().to_string(),
            mv.reason().map(|reason| reason.to_string()).unwrap_or_default(),
        ])
    };
    let rows: Vec<_> = (1..).zip(moves).filter_map(row).collect();
    if rows.is_empty() {
        return vec!["No mistakes were found.".to_owned()];
    }
    table(["Ply", "Move", "", "Chance", "Better", "Why"], &rows)
}

fn tally<M: Copy>(review: &Review<M>, side: Side) -> String {
    let count = |&judgement: &Judgement| match review.count(side, judgement) {
        1 => format!("1 {judgement}"),
        count => format!("{count} {}", judgement.plural()),
    };
    Judgement::ALL.iter().map(count).collect::<Vec<_>>().join(", ")
}

fn emphasis(judgement: Judgement) -> Style {
    match judgement {
        Judgement::Blunder => style::ERROR,
        Judgement::Mistake => style::WARNING,
        _ => style::STRONG,
    }
}
