//! A review for people to read.

use anstyle::Style;
use console::{Alignment, measure_text_width, pad_str};
use ninefold::{
    Grid, Judgement, Name, Notation, Openings, Outcome, Record, Review, ReviewedMove, Role, Side,
};
use ninefold_app::msg;
use ninefold_app::words::{self, score};

use super::chart;
use crate::draw::style::{self, paint};
use crate::draw::{COLUMNS, paragraph, table};

const CELL_GAP: &str = "   ";
const PLY_COLUMNS: usize = 6;

/// Moves are written in `notation`, if the game has that.
pub fn render<G: Grid>(record: &Record<G>, review: &Review<G::Move>, notation: Notation) -> String {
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
        let faults = words::faults(|judgement| review.count(side, judgement));
        let accuracy = review
            .accuracy(side)
            .map(|share| format!(", accuracy {}", words::accuracy(Some(share))));
        format!("{}: {faults}{}", player(side), accuracy.unwrap_or_default())
    });
    let departure = super::departure(record, review).map(|(game, index)| {
        let mv = &review.moves()[index];
        let table = Openings::built_in(game.start().rules());
        let square = spell::<G>(notation, mv.side(), mv.played());
        let said = words::departure(table, &game, index, square);
        paragraph(&format!("{}. {}", said.text, said.detail))
    });
    let parts = [
        heading,
        counts.into(),
        departure.into_iter().collect(),
        summary(record, review, notation),
        every_move::<G>(review.moves(), notation),
        chart::draw(&review.chances(Side::X)),
        faults::<G>(review.moves(), notation),
    ];
    let parts = parts.iter().filter(|lines| !lines.is_empty());
    parts.map(|lines| lines.join("\n")).collect::<Vec<_>>().join("\n\n")
}

/// The moves of a line that `side` begins.
pub fn spell_line<G: Grid>(notation: Notation, side: Side, line: &[G::Move]) -> Vec<String> {
    let sides = [side, side.other()].into_iter().cycle();
    sides.zip(line).map(|(side, &mv)| spell::<G>(notation, side, mv)).collect()
}

fn spell<G: Grid>(notation: Notation, side: Side, mv: G::Move) -> String {
    notation.write::<G>(side, mv).unwrap_or_else(|| mv.to_string())
}

fn heading<G: Grid>(record: &Record<G>, pairing: Option<String>) -> Vec<String> {
    let title = paint(style::STRONG, words::full_title(record.history().start()));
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
    lines.extend(record.note().map(ninefold::printable));
    if record.dictated() > 0 {
        lines.push(format!(
            "The moves up to ply {} were dictated, and are not judged.",
            record.dictated()
        ));
    }
    lines
}

/// The moments that decided the game: those of the one person in it, if they had any.
fn summary<G: Grid>(
    record: &Record<G>,
    review: &Review<G::Move>,
    notation: Notation,
) -> Vec<String> {
    if review.is_forced_win()
        && record.ending().is_some_and(|it| it.outcome() == Outcome::Win(Side::X))
    {
        return vec![paragraph(&msg!("forced-win-played").detail)];
    }
    if review.moves().iter().all(|mv| mv.judgement().is_none()) {
        return vec!["No mistakes were found.".to_owned()];
    }
    let own =
        Some(review.deciding_moments(ninefold_app::learner(record))).filter(|it| !it.is_empty());
    let moments = own.unwrap_or_else(|| review.deciding_moments(None));
    let moment = |&index: &usize| {
        let (ply, mv) = (index + 1, &review.moves()[index]);
        let [played, best] =
            [mv.played(), mv.best_move()].map(|it| spell::<G>(notation, mv.side(), it));
        let reason = mv.reason().map_or("is a mistake".to_owned(), |reason| reason.to_string());
        indented(&format!("Ply {ply}: {} {played} {reason}. {best} was better.", mv.side()), 1)
    };
    let heading = match moments.len() {
        1 => "1 moment decided the game".to_owned(),
        count => format!("{count} moments decided the game"),
    };
    let heading = (!moments.is_empty()).then(|| paint(style::STRONG, heading));
    heading.into_iter().chain(moments.iter().map(moment)).collect()
}

fn indented(text: &str, columns: usize) -> String {
    let indent = " ".repeat(columns);
    textwrap::fill(
        text,
        textwrap::Options::new(COLUMNS - 1).initial_indent(&indent).subsequent_indent(&indent),
    )
}

fn every_move<G: Grid>(moves: &[ReviewedMove<G::Move>], notation: Notation) -> Vec<String> {
    let played = |mv: &ReviewedMove<G::Move>| spell::<G>(notation, mv.side(), mv.played());
    let width = moves.iter().map(|mv| played(mv).len()).fold(2, usize::max);
    let cell = |mv: &ReviewedMove<G::Move>| {
        let judgement = mv.judgement();
        let symbol = judgement.map_or("", Judgement::symbol);
        let text = format!("{:>width$}{symbol:2} {:>4}", played(mv), score::brief(mv.score()));
        paint(judgement.map_or(Style::new(), emphasis), text)
    };
    let cells: Vec<_> = moves.iter().map(cell).collect();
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

/// A reason that does not fit beside its move stands below it. Then come the play
/// that punishes it, and the play after the better one.
fn faults<G: Grid>(moves: &[ReviewedMove<G::Move>], notation: Notation) -> Vec<String> {
    let fault = |(ply, mv): (usize, &ReviewedMove<G::Move>)| {
        let (judgement, side) = (mv.judgement()?, mv.side());
        let cells = [
            format!("{ply:>3}"),
            format!("{side} {}", spell::<G>(notation, side, mv.played())),
            paint(emphasis(judgement), judgement),
            format!("{} → {}", score::short(mv.best_score()), score::short(mv.score())),
            spell::<G>(notation, side, mv.best_move()),
        ];
        let line = |label: &str, moves: &[G::Move]| {
            let spelled = spell_line::<G>(notation, side, moves).join(", ");
            paint(style::FAINT, indented(&format!("{label} {spelled}"), PLY_COLUMNS))
        };
        let lines = [line("Played:", mv.line()), line("Better:", mv.best_line())];
        Some((cells, (mv.reason().map(|reason| reason.to_string()), lines)))
    };
    let (rows, notes): (Vec<_>, Vec<_>) = (1..).zip(moves).filter_map(fault).unzip();
    let mut table = table(["Ply", "Move", "", "Chance", "Better"], &rows).into_iter();
    let Some(heading) = table.next().filter(|_| !rows.is_empty()) else { return Vec::new() };
    let width = measure_text_width(&heading) + 2;
    let mut all = vec![format!("{heading}  {}", paint(style::STRONG, "Why"))];
    for (row, (reason, lines)) in table.zip(notes) {
        all.push(match reason {
            Some(why) if width + why.len() <= COLUMNS => {
                pad_str(&row, width, Alignment::Left, None).into_owned() + &why
            }
            Some(why) => format!("{row}\n{}", indented(&why, PLY_COLUMNS)),
            None => row,
        });
        all.extend(lines);
    }
    all
}

fn emphasis(judgement: Judgement) -> Style {
    match judgement {
        Judgement::Blunder => style::ERROR,
        Judgement::Mistake => style::WARNING,
        _ => style::STRONG,
    }
}
