//! Drawing arrows on the analysis board.

use eframe::egui::{Event, Key, Modifiers, PointerButton};

use crate::driver::{BOTH_THREATEN, Window};

#[test]
fn a_drag_with_the_right_button_draws_an_arrow_and_so_do_keys() {
    let mut window = Window::showing(BOTH_THREATEN);
    window.press(Key::E);
    for (square, pressed) in [("1", true), ("13", false)] {
        let pos = window.rect(&window.square(square)).center();
        let (button, modifiers) = (PointerButton::Secondary, Modifiers::NONE);
        window.send([Event::PointerMoved(pos)]);
        window.send([Event::PointerButton { pos, button, pressed, modifiers }]);
    }
    assert_eq!(window.squares("arrow to square 13"), ["1"]);

    window.press(Key::D);
    window.enter("21");
    window.enter("25");
    assert_eq!(window.squares("arrow to square 25"), ["21"]);
}
