//! The standings for a spreadsheet.

use ninefold_wire::{Standing, Tally};

/// Without the byte order mark, Excel does not read the file as UTF-8.
const HEADER: &str =
    "\u{feff}Rank,Name,Points,Buchholz,Sonneborn-Berger,Wins,Draws,Losses,Rating,Deviation\r\n";

pub fn standings(rows: &[Standing]) -> String {
    let line = |row: &Standing| {
        let Standing { rank, rating, deviation, .. } = row;
        let Tally { points, buchholz, sonneborn_berger: berger, wins, draws, losses } = row.tally;
        let name = as_text(&row.name);
        format!(
            "{rank},{name},{points},{buchholz},{berger},{wins},{draws},{losses},{rating},{deviation}\r\n"
        )
    };
    HEADER.to_owned() + &rows.iter().map(line).collect::<String>()
}

/// A cell that no spreadsheet takes for a formula, a number or a date. In some languages they
/// begin a new cell at each semicolon, even inside these quotes.
fn as_text(name: &str) -> String {
    let guard = |part: &str| match part.trim_start().starts_with(|c: char| !c.is_alphabetic()) {
        true => format!("'{part}"),
        false => part.to_owned(),
    };
    format!("\"{}\"", name.split(';').map(guard).collect::<Vec<_>>().join(";").replace('"', "\"\""))
}
