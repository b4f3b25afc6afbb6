//! What a mouse, a finger and the focus do on the board.
//!
//! A finger cannot hover. So a tap plays a square, but a finger that stays on it, or slides to
//! another, only points, and goes on pointing once it is lifted.

use ninefold_app::view::Cell;

/// A touch that lasts this many milliseconds is no tap.
const HOLD: f64 = 350.0;

/// Times are in milliseconds.
#[derive(Clone, Copy)]
pub enum Gesture {
    /// A mouse or a finger is now over this square, or has left the board.
    Over(Option<Cell>),
    /// The keyboard's focus is now on this square, or has left it.
    Focus(Option<Cell>),
    /// A finger has come down on a square.
    Touch(Cell, f64),
    /// A finger has been lifted from a square.
    Lift(Cell, f64),
    /// The browser reports a click by a mouse or a finger.
    Click(Cell),
    /// A key or a screen reader has pressed a square.
    Press(Cell),
}

#[derive(Default)]
pub struct Pointer {
    over: Option<Cell>,
    focus: Option<Cell>,
    touch: Option<Touch>,
    /// Whether the last touch was no tap, so that a click that follows it does not count.
    held: bool,
}

struct Touch {
    cell: Cell,
    since: f64,
    /// Whether its square was pointed at before.
    again: bool,
}

impl Pointer {
    /// The square that is pointed at.
    pub fn pointed(&self) -> Option<Cell> {
        self.over.or(self.focus)
    }

    /// Returns the square that the gesture chooses, if it does.
    pub fn follow(&mut self, gesture: Gesture) -> Option<Cell> {
        match gesture {
            Gesture::Over(cell) => (self.over, self.held) = (cell, false),
            Gesture::Focus(cell) => {
                (self.focus, self.over) = (cell, self.over.filter(|_| cell.is_none()))
            }
            Gesture::Touch(cell, since) => {
                self.touch = Some(Touch { cell, since, again: self.over == Some(cell) });
                (self.over, self.held) = (Some(cell), false);
            }
            Gesture::Lift(cell, time) => {
                let touch = self.touch.as_ref()?;
                self.held = touch.cell != cell || time - touch.since >= HOLD;
                // So someone whose taps are all slow can play, with two of them.
                if self.held && touch.again && touch.cell == cell {
                    return self.choose(cell);
                }
            }
            Gesture::Click(_) if self.held => {}
            Gesture::Click(cell) | Gesture::Press(cell) => return self.choose(cell),
        }
        None
    }

    /// Ends the pointing of a finger that was lifted, since something else has been done.
    pub fn forget_touch(&mut self) {
        if self.touch.take().is_some() {
            self.over = None;
        }
    }

    fn choose(&mut self, cell: Cell) -> Option<Cell> {
        self.forget_touch();
        Some(cell)
    }
}
