//! Beginning a puzzle, and fetching its set the first time that it is needed.

use std::rc::Rc;

use ninefold_lessons::{PuzzleBook, PuzzleSet};

use super::{App, context};
use crate::mode::{Loading, Mode, puzzle};
use crate::place::Place;
use crate::{Effect, PuzzleChoice, assets};

impl App {
    pub(super) fn pose(&mut self, choice: PuzzleChoice) {
        if !self.books.contains_key(&choice.set()) {
            self.effects.push(Effect::Fetch(assets::puzzles(choice.set())));
        }
        self.layers.clear();
        self.lay_over(self.puzzle_or_wait(choice, false));
    }

    /// Takes a file that was fetched, if it is that of a set.
    pub(super) fn take_puzzles(&mut self, name: &str, file: Option<&[u8]>) {
        let is_awaited = |set: &_| assets::puzzles(*set) == name && !self.books.contains_key(set);
        let Some(set) = PuzzleSet::ALL.into_iter().find(is_awaited) else { return };
        let book = file.and_then(|file| PuzzleBook::read(set, file));
        self.books.extend(book.map(|book| (set, Rc::new(book))));
        // The person may have gone elsewhere meanwhile, and stays there.
        if let Some(Place::Puzzle(Some(choice))) = self.layers.first().and_then(|it| it.place())
            && choice.set() == set
        {
            self.layers[0] = self.puzzle_or_wait(choice, true);
        }
    }

    fn puzzle_or_wait(&self, choice: PuzzleChoice, has_failed: bool) -> Box<dyn Mode> {
        match self.books.get(&choice.set()) {
            Some(book) => puzzle(Rc::clone(book), choice, context!(self)),
            None => Box::new(Loading { choice, has_failed }),
        }
    }
}
