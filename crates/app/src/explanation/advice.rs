//! A move that is recommended, as a hint or in place of a mistake.

use ninefold::{Grid, Merit, Score, Tactic};

use super::{Explanation, FIRST_GHOSTS, GHOSTS, sentences, walk};
use crate::scene::destination;
use crate::tr;
use crate::view::{Area, Cell, Ghost, Tone};

impl<G: Grid> Explanation<G> {
    /// The first move of `line` in `position`, where it is worth `score`: the board that it sends
    /// to, its `merit`, the threat that it meets and the win that it forces. The text is empty if
    /// there is none of the last three.
    pub fn of_advice(position: &G, line: &[Cell], score: Score, merit: Option<Merit>) -> Self {
        let (line, positions) = walk(position, line);
        let mut it = Explanation::blank(String::new(), position);
        let Some(&first) = line.first() else { return it };
        let cell = Cell::of::<G>(first);
        if let Some(merit) = merit {
            it = Explanation::of_merit(position, cell, merit);
        } else {
            it.suggest(first);
            it.light(destination(position, cell), Tone::Good);
        }
        if G::board_of(first).is_some() && positions[1].outcome().is_none() {
            it.send(first, Tone::Good);
        }
        let threat = merit.and_then(|merit| it.show_threat(first, merit));

        let side = position.side_to_move();
        let win = score.plies_to_win().filter(|_| line.len() > 1).map(|_| {
            let shown = if line.len() <= GHOSTS { line.len() } else { FIRST_GHOSTS };
            it.layers.ghosts.extend((0..shown).map(|ply| Ghost {
                cell: Cell::of::<G>(line[ply]),
                side: positions[ply].side_to_move(),
                number: Some(ply + 1),
            }));
            tr!("hint-win", side)
        });
        let merit = merit.map(|_| it.text.clone());
        it.text = sentences::joined([threat, merit, win]);
        it
    }

    /// Lights the line with which the opponent would win but for `mv`, and says so.
    fn show_threat(&mut self, mv: G::Move, merit: Merit) -> Option<String> {
        match merit {
            Merit::Avoids { side, tactic: Tactic::CompletesLine { boards, .. } } => {
                self.light(boards, Tone::Bad);
                Some(tr!("hint-threat-of-boards", side, place = sentences::line(boards)))
            }
            Merit::Achieves { side, tactic: Tactic::BlocksFour { .. } } => {
                let position = self.position;
                let lost = |other| position.play(other).ok()?.play(mv).ok()?.winning_line();
                let (from, to) = position.legal_moves().find_map(lost)?;
                let squares = between(Cell::of::<G>(from), Cell::of::<G>(to));
                self.layers.highlights.extend(squares.map(|it| (Area::Square(it), Tone::Bad)));
                Some(tr!("hint-threat-of-four", side = side.other()))
            }
            _ => None,
        }
    }
}

/// The squares of a row, a column or a diagonal, with both ends.
fn between(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = from.row.abs_diff(to.row).max(from.column.abs_diff(to.column));
    (0..=steps).map(move |step| {
        let along = |from: usize, to: usize| (from * (steps - step) + to * step) / steps;
        Cell { row: along(from.row, to.row), column: along(from.column, to.column) }
    })
}
