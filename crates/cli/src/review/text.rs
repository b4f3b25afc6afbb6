//! A review for people to read.

use anstyle::Style;
use ninefold::{Grid, Judgement, Name, Outcome, Record, ReviewedMove, Role, Side};
use ninefold_app::words::{self, score};

use super::{Study, chart};
use crate::draw::style::{self, paint};
use crate::draw::{self, COLUMNS, table};

const CELL_GAP: &str = "   ";
const PLY_COLUMNS: usize = 6;

pub fn render<G: Grid>(study: &Study<'_, G>) -> String {
    let Study { record, review, chosen, .. } = study;
    let named = Side::BOTH.iter().any(|&side| *record.name(side) != Name::from(Role::Human));
    let player = |side| match named {
        true => format!("{side} ({})", record.name(side)),
        false => side.to_string(),
    };
    let heading = heading(record, named.then(|| Side::BOTH.map(player).join(" against ")));
    if review.moves().is_empty() {
        return heading.join("\n");
    }
    let counts = Side::BOTH.map(|side| {
        let faults = words::faults(|judgement| chosen.count(side, judgement));
        let accuracy = chosen
            .accuracy(side)
            .map(|share| format!(", accuracy {}", words::accuracy(Some(share))));
        format!("{}: {faults}{}", player(side), accuracy.unwrap_or_default())
    });
    let parts = [
        heading,
        every_move(study),
        chart::draw(&review.chances(Side::X)),
        faults(study),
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
    if record.dictated() > 0 {
        lines.push(format!(
            "The moves up to ply {} were dictated, and are not judged.",
            record.dictated()
        ));
    }
    lines
}

fn every_move<G: Grid>(study: &Study<'_, G>) -> Vec<String> {
    let moves = study.review.moves();
    let spell = |mv: &ReviewedMove<G::Move>| study.spell(mv.side(), mv.played());
    let width = moves.iter().map(|mv| spell(mv).len()).fold(2, usize::max);
    let cell = |(ply, mv): (usize, &ReviewedMove<G::Move>)| {
        let judgement = study.judgement(ply, mv);
        let symbol = judgement.map_or("", Judgement::symbol);
        let text = format!("{:>width$}{symbol:2} {:>4}", spell(mv), score::brief(mv.score()));
        paint(judgement.map_or(Style::new(), emphasis), text)
    };
    let cells: Vec<_> = (1..).zip(moves).map(cell).collect();
    let pitch = width + "?? W≤12".chars().count() + CELL_GAP.len();
    let per_row = (COLUMNS - PLY_COLUMNS + CELL_GAP.len()) / pitch / 2 * 2;
    let sides = moves.iter().take(per_row).map(|mv| format!("{:>width$}", mv.side()));
    let header = format!(" Ply  {}", sides.collect::<Vec<_>>().join(&" ".repeat(pitch - width)));
    let rows = (1..)
        .step_by(per_row)
        .zip(cells.chunks(per_row))
        .map(|(ply, row)| format!(" {ply:>3}  {}", row.join(CELL_GAP)));
    let legend = " Each move, and its player's winning chance or plies to a win (W) or loss (L).";
    [paint(style::FAINT, legend), paint(style::STRONG, header)].into_iter().chain(rows).collect()
}

/// A reason that does not fit beside its move stands below it.
fn faults<G: Grid>(study: &Study<'_, G>) -> Vec<String> {
    let row = |(ply, mv): (usize, &ReviewedMove<G::Move>)| {
        let judgement = study.judgement(ply, mv)?;
        let cells = [
            format!("{ply:>3}"),
            format!("{} {}", mv.side(), study.spell(mv.side(), mv.played())),
            paint(emphasis(judgement), judgement),
            format!("{} → {}", score::short(mv.best_score()), score::short(mv.score())),
            study.spell(mv.side(), mv.best_move()),
            mv.reason().map(|reason| reason.to_string()).unwrap_or_default(),
        ];
        Some(cells)
    };
    let rows: Vec<_> = (1..).zip(study.review.moves()).filter_map(row).collect();
    let mut lines = Vec::new();
    if study.review.is_forced_win() && study.record.history().position().outcome().is_some() {
        lines
            .extend(words::FORCED_WIN.split_inclusive(", ").map(|part| part.trim_end().to_owned()));
    } else if rows.is_empty() {
        lines.push(words::NO_MISTAKES.to_owned());
    }
    if !rows.is_empty() {
        let mut table = table(["Ply", "Move", "", "Chance", "Better", "Why"], &rows).into_iter();
        lines.extend(table.next());
        lines.extend(table.zip(&rows).map(|(line, [.., why])| match line.strip_suffix(why) {
            Some(start) if console::measure_text_width(&line) > COLUMNS => {
                format!("{}\n{:PLY_COLUMNS$}{why}", start.trim_end(), "")
            }
            _ => line,
        }));
    }
    lines
}

fn emphasis(judgement: Judgement) -> Style {
    match judgement {
        Judgement::Blunder => style::ERROR,
        Judgement::Mistake => style::WARNING,
        _ => style::STRONG,
    }
}
