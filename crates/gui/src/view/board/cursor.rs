//! The keyboard's place on the board.

use eframe::egui::{Event, FocusDirection, Key, Ui};
use ninefold::Grid;

use super::geometry::Geometry;
use super::id;

/// Arrow keys move it, typing a square's number takes it there, and Enter or Space plays it.
#[derive(Default)]
pub struct Cursor {
    /// Row and column.
    at: (usize, usize),
    /// The first digit of a number, while the second may follow.
    digit: Option<char>,
    /// The key of the position that it last saw.
    seen: Option<u64>,
}

/// Who has the keyboard's focus.
#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Nobody,
    Board,
    Control,
}

impl Cursor {
    pub(super) fn is_on<G: Grid>(&self, square: G::Move) -> bool {
        self.at == G::coordinates(square)
    }

    /// Follows this frame's keys, and returns a square that was chosen.
    pub(super) fn steer<G: Grid>(&mut self, ui: &Ui, position: &G) -> Option<G::Move> {
        let mut focus = match ui.memory(|memory| memory.focused()) {
            None => Focus::Nobody,
            Some(focused) if Geometry::<G>::squares().any(|it| id::<G>(it) == focused) => {
                Focus::Board
            }
            Some(_) => Focus::Control,
        };
        let mut steered = self.follow(position) && focus == Focus::Board;
        if ui.memory(|memory| !memory.is_above_modal_layer(ui.layer_id())) {
            return None;
        }
        let mut chosen = None;
        for event in ui.input(|input| input.events.clone()) {
            match (&event, direction(&event), focus) {
                (Event::Text(text), ..) if text.chars().all(|c| c.is_ascii_digit()) => {
                    text.chars().for_each(|digit| self.enter(digit, position));
                }
                (_, Some(step), Focus::Board) => self.shift::<G>(step),
                (_, _, Focus::Board) if is_choice(&event) => chosen = self.take::<G>(),
                // The first key only shows where the cursor is.
                (_, step, Focus::Nobody) if step.is_some() || is_choice(&event) => {}
                _ => continue,
            }
            (focus, steered) = (Focus::Board, true);
        }
        if let Some(square) = G::square_at(self.at.0, self.at.1).filter(|_| steered) {
            ui.memory_mut(|memory| {
                memory.request_focus(id::<G>(square));
                memory.move_focus(FocusDirection::None);
            });
            // Or egui would take the same key for a click on the square that has the focus now.
            ui.input_mut(|input| input.events.retain(|event| !is_choice(event)));
        }
        chosen
    }

    /// In a new position, goes to the middle of the legal moves unless some are on its own small
    /// board. Says whether it went.
    fn follow<G: Grid>(&mut self, position: &G) -> bool {
        let seen = self.seen.replace(position.key());
        if seen == self.seen {
            return false;
        }
        self.digit = None;
        let tray = seen.and(G::square_at(self.at.0, self.at.1)).map(Geometry::<G>::tray_of);
        let astray = !position.legal_moves().any(|mv| Some(Geometry::<G>::tray_of(mv)) == tray);
        let middle = position.legal_moves().nth(position.legal_moves().len() / 2);
        self.at = middle.filter(|_| astray).map_or(self.at, G::coordinates);
        astray
    }

    fn shift<G: Grid>(&mut self, (down, right): (isize, isize)) {
        let shifted = |index: usize, by| index.saturating_add_signed(by).min(G::SIZE - 1);
        (self.at, self.digit) = ((shifted(self.at.0, down), shifted(self.at.1, right)), None);
    }

    fn take<G: Grid>(&mut self) -> Option<G::Move> {
        self.digit = None;
        G::square_at(self.at.0, self.at.1)
    }

    /// Two digits name a square. So does one, in `five` or on the one board that can be played.
    fn enter<G: Grid>(&mut self, digit: char, position: &G) {
        let named = |name: String| Geometry::<G>::squares().find(|mv| mv.to_string() == name);
        let pair = self.digit.take().and_then(|first| named(format!("{first}{digit}")));
        let square = pair.or_else(|| {
            self.digit = Some(digit);
            let target = position.as_ultimate().and_then(|ultimate| ultimate.target());
            named(target.map_or(digit.to_string(), |board| format!("{board}{digit}")))
        });
        self.at = square.map_or(self.at, G::coordinates);
    }
}

/// The key that `event` presses by itself.
fn plain_key(event: &Event) -> Option<Key> {
    match event {
        Event::Key { key, pressed: true, modifiers, .. } if modifiers.is_none() => Some(*key),
        _ => None,
    }
}

/// Rows down, and columns to the right.
fn direction(event: &Event) -> Option<(isize, isize)> {
    match plain_key(event)? {
        Key::ArrowUp => Some((-1, 0)),
        Key::ArrowDown => Some((1, 0)),
        Key::ArrowLeft => Some((0, -1)),
        Key::ArrowRight => Some((0, 1)),
        _ => None,
    }
}

fn is_choice(event: &Event) -> bool {
    matches!(plain_key(event), Some(Key::Enter | Key::Space))
}
