//! Which sound goes with a change on the board.

use ninefold::{BoardState, Side, for_game};

use super::App;
use crate::look::Sound;
use crate::view::Table;
use crate::{Effect, records};

/// As much of a board as makes a sound when it changes.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    marks: [usize; 2],
    boards_won: usize,
    is_result: bool,
}

impl App {
    /// Sounds one more mark, or the end. A jump to another position or game is silent.
    pub(super) fn listen(&mut self, table: Option<&Table>) {
        let tally = table.map(tally);
        let before = std::mem::replace(&mut self.tally, tally);
        let (Some(before), Some(after), Some(table)) = (before, tally, table) else { return };
        let gains = [0, 1].map(|side| after.marks[side].checked_sub(before.marks[side]));
        let mover = match gains {
            [Some(0), Some(0)] => None,
            [Some(1), Some(0)] => Some(Side::X),
            [Some(0), Some(1)] => Some(Side::O),
            _ => return,
        };
        let sound = match mover {
            _ if after.is_result && !before.is_result => self.ending(table.status.side),
            Some(_) if after.boards_won > before.boards_won => Sound::Board,
            Some(side) => Sound::Mark(side),
            None => return,
        };
        self.effects.extend((!self.settings.muted).then_some(Effect::Sound(sound)));
    }

    fn ending(&self, winner: Option<Side>) -> Sound {
        let person =
            self.mode().and_then(|it| for_game!(it in &it.record() => records::learner(it)));
        match winner {
            None => Sound::Draw,
            Some(side) if person == Some(side.other()) => Sound::Loss,
            Some(_) => Sound::Win,
        }
    }
}

fn tally(Table { board, status, .. }: &Table) -> Tally {
    let marks = Side::BOTH.map(|side| board.squares().filter(|it| it.mark == Some(side)).count());
    let won = board.small_boards.iter().filter(|it| matches!(it.state, Some(BoardState::Won(_))));
    Tally { marks, boards_won: won.count(), is_result: status.is_result }
}
