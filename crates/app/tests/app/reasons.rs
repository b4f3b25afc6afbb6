//! How the reason for a mistake in Ultimate is drawn and told. The endgames are proved, so nothing
//! here rests on estimates.

use ninefold::{Reader, Rules, Ultimate};
use ninefold_app::PlayAction;
use ninefold_app::view::{Area, Item, Screen, Tone};

use crate::driver::Driver;

const LATE: &str = "08 83 30 02 21 15 57 73 38 88 82 28 85 51 18 87 77 71 14 41 17 76 68 86 67 70 \
    00 07 75 58 80 03 31 12 20 01 11 16 66 61 13 35 56 65 55 52 26 63 36 64 48 84 45 50 05 54 40 \
    04 47 78 81 10 06 60 27 72";

/// The review of one `mistake` after these `moves`, and the words on its card.
fn told(rules: Rules, moves: &str, mistake: &str) -> (Driver, String) {
    let game = Reader::new().rules(rules).history::<Ultimate>(None, moves).unwrap();
    let start = game.position();
    let mut app = Driver::showing(&format!(
        "[Ninefold \"1\"]\n[Game \"ultimate\"]\n[Rules \"{rules}\"]\n[Start \"{start}\"]\n{mistake}"
    ));
    app.act(PlayAction::Review);
    app.wait();
    app.act(ninefold_app::Browse::To(1));
    let Screen::Table(table) = app.view().screen else { panic!("no board") };
    let card = table.panel.into_iter().find_map(|item| match item {
        Item::Card(_, text, _) => text.lines().next().map(str::to_owned),
        _ => None,
    });
    (app, card.expect("a card"))
}

fn lit(app: &Driver, tone: Tone) -> Vec<usize> {
    let layers = app.board().layers;
    (0..9).filter(|&board| layers.highlight(Area::Board(board)) == Some(tone)).collect()
}

fn numbers(app: &Driver) -> Vec<usize> {
    app.board().layers.ghosts.iter().filter_map(|ghost| ghost.number).collect()
}

#[test]
fn a_short_loss_is_numbered_to_its_end_with_an_arrow_to_the_board_that_has_no_safe_square() {
    let (app, words) = told(Rules::Original, &format!("{LATE} 22"), "23");
    assert!(words.starts_with("X plays on the square marked 1 and sends O to the lit"), "{words}");
    assert!(words.contains("(bottom middle)") && words.contains("from the top right"), "{words}");
    assert_eq!(numbers(&app), [1, 2, 3]);
    assert_eq!((lit(&app, Tone::Bad), lit(&app, Tone::Plain)), (vec![2, 4, 6], vec![7]));
    let sending = app.square("37");
    assert!(app.board().layers.arrows.contains(&(sending.cell, Area::Board(7), Tone::Bad)));
    assert!(sending.label.contains("move 1 of the line") && sending.label.contains("arrow"));
}

#[test]
fn a_long_loss_shows_how_it_begins_and_the_move_that_ends_it() {
    let (app, words) = told(Rules::Original, LATE, "22");
    assert!(words.contains("O can then force a win in at most 6 moves"), "{words}");
    let numbers = numbers(&app);
    assert!(numbers.starts_with(&[1, 2, 3]) && numbers.ends_with(&[11]), "{numbers:?}");
    assert!(numbers.len() < 11 && lit(&app, Tone::Bad).len() == 3, "{numbers:?}");
}

#[test]
fn a_loss_with_no_early_step_tells_how_it_ends() {
    let moves = "22 27 77 76 67 78 80 05 54 43 37 73 34 48 84 46 66 61 12 20 02 26 68 87 72 23 \
        38 85 52 24 47 70 06 60 00 04 40 03 30 08 82 21 10 07 74 41 16 65 51 14 44 45 \
        57 75";
    let (_, words) = told(Rules::Original, moves, "58");
    assert!(words.contains("(top row). X runs out of safe squares"), "{words}");
}

#[test]
fn a_free_move_has_an_arrow_to_the_closed_board() {
    let moves = "18 83 34 43 33 38 88 81 17 77 75 53 30 02 22 23 35 58 86 61 11 15 51 10 07 71 16 \
        60 06 62 24 46 72 21 20 08 80 05 50";
    let (app, words) = told(Rules::Standard, moves, "40");
    assert!(words.starts_with("This square points to a closed board, so X may play"), "{words}");
    assert!(app.board().layers.arrows.contains(&(
        app.square("40").cell,
        Area::Board(0),
        Tone::Bad
    )));
}
