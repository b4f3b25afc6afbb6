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

impl Cursor {
    pub(super) fn is_on<G: Grid>(&self, square: G::Move) -> bool {
        self.at == G::coordinates(square)
    }

    /// Follows this frame's keys, unless another control has the focus. Returns a square that was
    /// chosen.
    pub(super) fn steer<G: Grid>(&mut self, ui: &Ui, position: &G) -> Option<G::Move> {
        let focus = ui.memory(|memory| memory.focused());
        let mut active = Geometry::<G>::squares().any(|square| Some(id::<G>(square)) == focus);
        let before = self.at;
        if self.seen.replace(position.key()) != Some(position.key()) {
            self.follow(position);
        }
        let behind_dialog = ui.memory(|memory| !memory.is_above_modal_layer(ui.layer_id()));
        if behind_dialog || focus.is_some() && !active {
            return None;
        }
        let (mut chosen, mut steered) = (None, active && self.at != before);
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Key { key, pressed: true, modifiers, .. } if modifiers.is_none() => {
                    match (key, direction(key)) {
                        // The first key only shows where the cursor is.
                        (_, Some(step)) if active => self.shift::<G>(step),
                        (Key::Enter | Key::Space, _) if active => chosen = self.take::<G>(),
                        (Key::Enter | Key::Space, _) | (_, Some(_)) => {}
                        _ => continue,
                    }
                }
                Event::Text(text) if text.chars().all(|c| c.is_ascii_digit()) => {
                    text.chars().for_each(|digit| self.enter(digit, position));
                }
                _ => continue,
            }
            (active, steered) = (true, true);
        }
        if let Some(square) = G::square_at(self.at.0, self.at.1).filter(|_| steered) {
            ui.memory_mut(|memory| {
                memory.request_focus(id::<G>(square));
                memory.move_focus(FocusDirection::None);
            });
            // Or egui would take the same key for a click on the square that has just got the focus.
            ui.input_mut(|input| input.events.retain(|event| !is_choice(event)));
        }
        chosen
    }

    /// Goes to the middle of the legal moves, unless it is among them or next to them.
    fn follow<G: Grid>(&mut self, position: &G) {
        self.digit = None;
        let here = G::square_at(self.at.0, self.at.1).filter(|_| self.at != (0, 0));
        let tray = here.map(Geometry::<G>::tray_of);
        if !position.legal_moves().any(|mv| Some(Geometry::<G>::tray_of(mv)) == tray) {
            let middle = position.legal_moves().nth(position.legal_moves().len() / 2);
            self.at = middle.map_or((0, 0), G::coordinates);
        }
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

fn direction(key: Key) -> Option<(isize, isize)> {
    match key {
        Key::ArrowUp => Some((-1, 0)),
        Key::ArrowDown => Some((1, 0)),
        Key::ArrowLeft => Some((0, -1)),
        Key::ArrowRight => Some((0, 1)),
        _ => None,
    }
}

fn is_choice(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Enter | Key::Space, .. })
}
