//! Themes, defences and streaks, and what a puzzle draws.

use ninefold::{Game, Ultimate};
use ninefold_app::view::{Area, Tone};
use ninefold_app::{Action, Effect, Event, assets};
use ninefold_lessons::{Puzzle, PuzzleBook, PuzzleId, PuzzleSet, PuzzleTheme, Verdict, judge};

use crate::driver::Driver;

fn all() -> impl Iterator<Item = (PuzzleId, Puzzle<Ultimate>)> {
    let book = PuzzleBook::built_in(PuzzleSet::Standard);
    PuzzleSet::Standard.ids().map(move |id| (id, book.puzzle(id).unwrap()))
}

/// The puzzle whose position is on the board.
fn posed(app: &mut Driver) -> Puzzle<Ultimate> {
    let position: Ultimate = app.position().parse().unwrap();
    all().map(|(_, puzzle)| puzzle).find(|puzzle| *puzzle.position() == position).unwrap()
}

fn solve(app: &mut Driver) {
    for mv in posed(app).solution().iter().step_by(2) {
        if !app.says("Next puzzle") {
            app.play(&mv.to_string());
            app.wait();
        }
    }
}

/// The numbered marks, by their numbers.
pub fn numbered(app: &Driver) -> Vec<String> {
    let square = |number| {
        let words = format!("move {number} of the line");
        app.squares(|it| it.label.contains(&words)).pop()
    };
    (1..).map_while(square).collect()
}

/// Plays the first wrong move whose refutation has three moves or more, and gives that.
fn refuted(loses: bool) -> (Driver, Vec<String>) {
    let found = all().find_map(|(id, puzzle)| {
        let (at, goal) = (puzzle.position(), puzzle.goal());
        let mut sending = at.legal_moves().filter(|&mv| at.play_unchecked(mv).target().is_some());
        sending.find_map(|mv| match judge(at, mv, goal).unwrap() {
            Verdict::Wrong { refutation, loses: lost }
                if lost == loses && refutation.len() >= 3 =>
            {
                Some((id, mv, refutation))
            }
            _ => None,
        })
    });
    let (mut app, (id, mv, refutation)) = (Driver::new(), found.unwrap());
    app.follow(&format!("#puzzle={id}"));
    app.play(&mv.to_string());
    app.wait();
    (app, refutation.iter().map(ToString::to_string).collect())
}

#[test]
fn a_losing_move_is_refuted_by_numbered_marks_and_a_lit_line() {
    let (mut app, refutation) = refuted(true);
    app.assert_says("That move loses. ");
    app.assert_says("lit line of boards");
    assert_eq!(numbered(&app)[..3], refutation[..3]);
    let layers = app.board().layers;
    assert!(!layers.arrows.is_empty());
    assert!((0..9).filter(|&it| layers.highlight(Area::Board(it)) == Some(Tone::Bad)).count() >= 3);

    // The words go with the drawing.
    app.press("next-move");
    assert!(numbered(&app).is_empty() && !app.says("lit line"));
    app.press("try-again");
    assert!(app.board().layers.arrows.is_empty());
}

#[test]
fn a_move_that_only_draws_shows_the_defence() {
    let (app, refutation) = refuted(false);
    app.assert_says("only draws. The numbers show");
    assert_eq!(numbered(&app), refutation[..3]);
    assert_eq!(app.board().layers.arrows.len(), 1);
}

#[test]
fn a_chosen_theme_lasts_from_puzzle_to_puzzle_and_through_a_reload() {
    let mut app = Driver::new();
    app.press("puzzles by-theme puzzle-theme-defence");
    for _ in 0..3 {
        app.reload();
        assert!(posed(&mut app).themes().contains(&PuzzleTheme::Defence));
        app.assert_says("hold the draw");
        solve(&mut app);
        app.assert_says("That is the one move that holds the draw.");
        app.press("next-puzzle");
    }
    app.assert_says("3 in a row");
}

#[test]
fn a_streak_ends_at_the_first_miss_and_leaves_the_rating_alone() {
    let mut app = Driver::new();
    app.press("puzzles puzzle-streak");
    for length in 0..3 {
        app.assert_says(&format!("Streak of {length},"));
        solve(&mut app);
        app.press("next-puzzle");
    }
    let key = posed(&mut app).solution()[0].to_string();
    app.play(&app.squares(|it| it.inviting && it.name != key)[0]);
    app.wait();
    app.assert_says("Your streak ends with 3 puzzles solved.");
    assert!(!app.says("Try again"));
    app.press("new-streak");
    app.assert_says("Streak of 0,");

    let mut app = app.restarted();
    app.press("puzzles");
    app.assert_says("Your best is 3.");
    assert_eq!(app.texts().iter().filter(|it| it.contains("Rating 600. 0 of")).count(), 3);
}

#[test]
fn a_reload_says_that_it_has_ended_a_streak() {
    let mut app = Driver::new();
    app.press("puzzles puzzle-streak");
    solve(&mut app);
    app.press("next-puzzle");
    app.reload();
    app.assert_says("Your streak ends with 1 puzzle solved.");
}

#[test]
fn the_analysis_is_off_until_the_puzzle_is_over() {
    let mut app = Driver::new();
    app.follow("#puzzle=standard-1");
    app.send(Action::Explore);
    assert_eq!(app.fragment(), "#puzzle=standard-1");
    solve(&mut app);
    app.press("analyse");
    assert_eq!(app.fragment(), "#analysis");
}

#[test]
fn the_position_of_a_puzzle_with_two_lines_on_a_board_can_be_set_up() {
    let mut app = Driver::new();
    app.follow("#puzzle=original-1");
    let position = app.position();
    app.press("solution analyse set-up rules/rules-original set-up-done");
    assert_eq!(app.position(), position);
}

#[test]
fn a_set_that_does_not_come_can_be_asked_for_again() {
    let mut app = Driver::new();
    let effects = app.app.update(Event::Followed("#puzzle=five-1".into()), app.now);
    let asked = effects.into_iter().find_map(|effect| match effect {
        Effect::Fetch(name) => Some(name),
        _ => None,
    });
    app.assert_says("being loaded");
    let name = asked.unwrap();
    assert!(assets::all().iter().any(|(it, _)| *it == name));
    app.send(Event::Fetched(name, Some("<!doctype html>".into())));
    app.assert_says("could not be loaded");
    app.press("try-again");
    app.assert_says("Puzzle 1,");
}
