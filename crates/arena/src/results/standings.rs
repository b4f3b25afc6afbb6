//! A ranking and its crosstable, as text.

use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Display, Formatter};

use console::{Alignment, measure_text_width, pad_str};
use ninefold::printable;

use super::ranking::{Ranking, Row};
use super::summary::{forfeit_rows, heading, note_rows, player_row, row};
use super::tally::Results;
use super::{Setup, Sprt, Thinking};

const SWEEP: &str = "A clean sweep fits no finite rating, so it is rated as if one game were drawn";

pub struct Standings<'a> {
    pub ranking: &'a Ranking<'a>,
    pub sprt: Option<Sprt>,
}

impl Display for Standings<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Ranking { rows, pairings, has_sweep } = self.ranking;
        heading(f, format_args!("Ranking of {} players", rows.len()), pairings[0].0)?;
        let columns = ["Elo", "95% interval", "Games", "Won", "Drawn", "Lost", "Score"];
        self.table(f, columns.map(str::to_owned).into(), |row| {
            let results @ Results { wins, draws, losses } = row.results();
            let [estimate, low, high] = row.rating.rounded();
            let mut cells = vec![format!("{estimate:+}"), format!("{low:+} to {high:+}")];
            cells.extend([results.games(), wins, draws, losses].map(|count| count.to_string()));
            cells.push(format!("{:.1}%", 100.0 * results.score()));
            cells
        })?;
        self.table(f, (1..=rows.len()).map(|rank| rank.to_string()).collect(), |row| {
            let points = |results: Results| format!("{}/{}", results.points(), results.games());
            row.against.iter().map(|cell| cell.map_or("-".to_owned(), points)).collect()
        })?;
        self.details(f)?;
        note_rows(f, &pairings.iter().map(|&(_, tally)| tally).collect::<Vec<_>>())?;
        if *has_sweep { row(f, "Note", SWEEP) } else { Ok(()) }
    }
}

impl Standings<'_> {
    /// A line for each player, with its rank, its name and its `cells`, and then a blank line.
    fn table(
        &self,
        f: &mut Formatter<'_>,
        columns: Vec<String>,
        cells: impl Fn(&Row<'_>) -> Vec<String>,
    ) -> fmt::Result {
        const NAME_COLUMN: usize = 1;
        let mut lines = vec![[vec!["#".to_owned(), "Player".to_owned()], columns].concat()];
        for (row, rank) in self.ranking.rows.iter().zip(1_usize..) {
            lines.push([vec![rank.to_string(), printable(&row.label)], cells(row)].concat());
        }
        let width =
            |column: usize| lines.iter().map(|line| measure_text_width(&line[column])).max();
        let widths: Vec<_> = (0..lines[0].len()).filter_map(width).collect();
        for line in &lines {
            for (column, (cell, &width)) in line.iter().zip(&widths).enumerate() {
                let side = if column == NAME_COLUMN { Alignment::Left } else { Alignment::Right };
                write!(f, "  {}", pad_str(cell, width, side, None))?;
            }
            writeln!(f)?;
        }
        writeln!(f)
    }

    /// Each pairing's test, and each player's times and forfeits over all its pairings.
    fn details(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Ranking { rows, pairings, .. } = self.ranking;
        let ranks: HashMap<_, _> = rows.iter().map(|row| row.player).zip(0..).collect();
        let ranks_in = |setup: &Setup| setup.players.each_ref().map(|player| ranks[player]);
        let (mut thinking, mut forfeits) = (vec![Thinking::default(); rows.len()], BTreeMap::new());
        for (setup, tally) in *pairings {
            let ranks: [usize; 2] = ranks_in(setup);
            if let Some(sprt) = self.sprt {
                let [first, second] = ranks.map(|rank| &rows[rank].label);
                row(
                    f,
                    "SPRT",
                    format_args!("{first} vs {second} {}", sprt.describe(tally.pairs())),
                )?;
            }
            for (rank, time) in ranks.into_iter().zip(tally.thinking) {
                thinking[rank].merge(time);
            }
            for (&(who, reason), these) in &tally.forfeits {
                let name = &*rows[ranks[who]].label;
                forfeits.entry((ranks[who], reason)).or_insert((name, 0, these)).1 += these.count;
            }
        }
        for (row, thinking) in rows.iter().zip(thinking) {
            player_row(f, &row.label, row.player, thinking)?;
        }
        forfeit_rows(f, forfeits.into_values())
    }
}
