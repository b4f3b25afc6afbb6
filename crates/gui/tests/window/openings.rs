//! The opening explorer.

use crate::driver::Window;

#[test]
fn its_table_is_built_in_and_a_click_on_a_row_plays_the_move() {
    let mut window = Window::new();
    window.paste("#game=ultimate&rules=standard&moves=44&v=1");
    window.click("load");
    window.click("analysis-board");
    window.settle();
    window.click("analysis-shows/openings");
    window.wait_for("games of the engine against itself");
    window.click("openings/41");
    window.assert_says("Move 2: O 41");
}
