//! Lessons and puzzles.

use ninefold::{Five, Grid, Ultimate, for_game};
use ninefold_app::view::{Area, Tone};
use ninefold_app::{Action, Event, PuzzleChoice, words};
use ninefold_lessons::{Lesson, PuzzleBook, PuzzleId, PuzzleSet, Tutor};

use crate::driver::Driver;
use crate::puzzles::numbered;

fn names<M: ToString>(moves: &[M]) -> Vec<String> {
    moves.iter().map(M::to_string).collect()
}

/// The right move of each step.
fn answers<G: Grid>(lesson: &'static Lesson) -> Vec<String> {
    let (mut tutor, mut answers) = (Tutor::<G>::new(lesson).unwrap(), Vec::new());
    loop {
        answers.push(tutor.accepted()[0]);
        tutor.play(tutor.accepted()[0]).unwrap();
        if !tutor.advance() {
            return names(&answers);
        }
    }
}

#[test]
fn a_newcomer_is_offered_the_lessons_and_goes_through_all_of_them() {
    let mut app = Driver::new();
    app.press("newcomer");
    for lesson in Lesson::ALL {
        for answer in for_game!(lesson.game, G => answers::<G>(lesson)) {
            app.assert_says(&words::lesson(lesson).text);
            app.play(&answer);
            app.wait();
            app.assert_says("Right");
            app.key("c");
        }
    }
    assert_eq!(app.view().address.fragment, "#puzzles");
    let mut app = app.restarted();
    assert!(!app.says("New to these games?"));
    app.press("lessons");
    Lesson::ALL
        .iter()
        .for_each(|lesson| app.assert_says(&format!("{}. Done.", words::lesson(lesson).text)));
}

#[test]
fn a_wrong_move_in_a_lesson_is_explained_and_the_answer_can_be_shown() {
    let (mut app, lesson) = (Driver::new(), &Lesson::ALL[0]);
    app.send(Action::Lesson(lesson));
    let accepted = names(&Tutor::<Ultimate>::new(lesson).unwrap().accepted());
    let wrong = app.squares(|it| it.inviting && !accepted.contains(&it.name)).remove(0);
    app.play(&wrong);
    app.assert_says("Not that one");
    app.press("show-me");
    assert_eq!(app.squares(|it| it.suggested), accepted[..1]);
}

/// Whatever `text` points at is on the board, and it names no square or board by its number.
#[track_caller]
fn assert_points_at_the_drawing(app: &Driver, text: &str) {
    let (layers, lower) = (app.board().layers, text.to_lowercase());
    let words = Vec::from_iter(lower.split(|c: char| !c.is_alphanumeric()));
    let says = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
    assert!(!says(&["lit"]) || !layers.highlights.is_empty(), "{text}");
    assert!(
        !says(&["arrow", "arrows"]) || app.board().strokes().any(|it| it.1 != Tone::Plain),
        "{text}"
    );
    assert!(!says(&["numbers"]) || layers.ghosts.len() > 1, "{text}");
    for pair in words.windows(2) {
        if let Ok(number) = pair[1].parse::<usize>() {
            assert!(
                pair[0] == "within" || pair[0] == "mark" && number <= numbered(app).len(),
                "{text}"
            );
        }
    }
}

fn words_fit_drawings<G: Grid>(lesson: &'static Lesson) {
    let (first, mut app) = (Tutor::<G>::new(lesson).unwrap(), Driver::new());
    for mut tutor in (1..).map_while(|number| first.at_step(number)) {
        app.follow(&format!("#lesson={}&step={}", lesson.id, tutor.progress().0));
        let (step, accepted) = (words::step(&tutor), tutor.accepted());
        assert_points_at_the_drawing(&app, &format!("{} {}", step.text, step.attribute("task")));
        let wrong = tutor.game().position().legal_moves().filter(|mv| !accepted.contains(mv));
        for mv in Vec::from_iter(wrong.take(2).chain([accepted[0]])) {
            tutor.play(mv).unwrap();
            app.play(&mv.to_string());
            app.wait();
            app.assert_says(&words::feedback(&tutor));
            assert_points_at_the_drawing(&app, &words::feedback(&tutor));
        }
    }
}

#[test]
fn the_words_of_every_lesson_point_at_what_is_drawn_and_need_no_squares_number() {
    for lesson in Lesson::ALL {
        for_game!(lesson.game, G => words_fit_drawings::<G>(lesson));
    }
}

#[test]
fn a_losing_move_in_a_lesson_is_drawn_with_its_refutation() {
    let mut app = Driver::new();
    app.follow("#lesson=counting");
    app.play("72");
    app.assert_says("The numbers show how O would then win the game.");
    assert_eq!(numbered(&app), ["72", "24"]);
    assert!(app.square("72").label.contains("arrow to"));
    let layers = app.board().layers;
    assert!((0..9).filter(|&it| layers.highlight(Area::Board(it)).is_some()).eq([2, 5, 8]));
    app.press("show-me");
    assert!(numbered(&app).is_empty() && app.square("76").suggested);
}

#[test]
fn a_reload_comes_back_to_the_step_of_a_lesson() {
    let mut app = Driver::new();
    app.follow("#lesson=sending");
    app.play("42");
    app.press("continue");
    app.reload();
    app.assert_says("Step 2 of 3");
}

/// A puzzle of five that takes three moves, and its solution.
fn puzzle() -> (PuzzleId, Vec<String>) {
    let book = PuzzleBook::built_in(PuzzleSet::Five);
    let mut puzzles = PuzzleSet::Five.ids().map(|id| (id, book.puzzle::<Five>(id).unwrap()));
    let (id, puzzle) = puzzles.find(|(_, puzzle)| puzzle.moves_to_win() == Some(3)).unwrap();
    (id, names(puzzle.solution()))
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_counts_against_the_solver() {
    let (mut app, (id, solution)) = (Driver::new(), puzzle());
    app.send(Event::Followed(format!("#puzzle={id}")));
    let start = app.position();
    app.play(&app.squares(|it| it.inviting && it.name != solution[0])[0]);
    app.wait();
    app.assert_says("Not that one");
    assert!(app.moves() > 1);
    app.press("try-again");
    assert_eq!(app.position(), start);
    app.press("solution");
    app.wait();
    assert!(app.board().layers.winning_line.is_some());
    app.assert_says("0 of");
    app.press("next-puzzle");
    assert_ne!(app.view().address.fragment, format!("#puzzle={id}"));
}

#[test]
fn ten_puzzles_of_each_set_are_solved_and_the_record_comes_back() {
    for set in PuzzleSet::ALL {
        let mut app = Driver::new();
        app.send(Action::Puzzles(PuzzleChoice::Suited(set, None)));
        for _ in 0..10 {
            while !app.says("Next puzzle") {
                let best = for_game!(set.game(), G => {
                    let position: G = app.position().parse().unwrap();
                    G::engine().solve(&position, &Default::default(), |_| {}).best_moves()[0].to_string()
                });
                app.play(&best);
                app.wait();
            }
            app.press("next-puzzle");
        }
        let mut app = app.restarted();
        app.press("puzzles");
        app.assert_says(&format!("10 of {} solved, 10 in a row", set.ids().len()));
    }
}

#[test]
fn each_puzzle_has_a_link_and_each_day_a_puzzle() {
    let daily = |days: u64| {
        let mut app = Driver::new();
        app.now += std::time::Duration::from_secs(86_400 * days);
        app.press("puzzles daily-puzzle");
        (app.copy(Action::CopyLink), app.position())
    };
    let (link, position) = daily(0);
    assert!(link == daily(0).0 && link != daily(1).0);
    let mut app = Driver::new();
    app.send(Action::Paste(link));
    assert_eq!(app.position(), position);
    app.send(Event::Followed("#puzzle=five-999999".to_owned()));
    assert!(app.view().notice.is_some_and(|notice| notice.close.is_some()));
}
