//! Lessons and puzzles, and the prompt's commands for learners.

use ninefold::{Five, Game, Reader, Rules, Ultimate};
use ninefold_lessons::{Lesson, Tutor};

use crate::support::*;

fn solution(puzzle: &serde_json::Value) -> Vec<&str> {
    puzzle["solution"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap()).collect()
}

#[test]
fn every_lesson_can_be_taken_to_its_end() {
    let mut input = String::new();
    for lesson in Lesson::ALL {
        ninefold::for_game!(lesson.game, G => {
            let mut tutor = Tutor::<G>::new(lesson).unwrap();
            while !tutor.is_finished() {
                tutor.advance();
                input += &format!("{}\n\n", tutor.accepted()[0]);
                tutor.play(tutor.accepted()[0]).unwrap();
            }
        });
    }
    let out = run("lesson", &input).success();
    Lesson::ALL
        .iter()
        .for_each(|lesson| assert_has(&out, &ninefold_app::words::lesson(lesson).text));
    assert_has(&out, "That was the last lesson.");
    assert_fits_80_columns(&out);
}

#[test]
fn a_lesson_explains_a_wrong_move_and_shows_the_right_one() {
    let out = run("lesson four", "25\nshow\nquit\n").success();
    assert_has(&out, "Lit squares: 7, 8, 9.");
    assert_has(&out, "either end.");
    assert_has(&out, "Play 6.");
    run("lesson chess", "").fails(2, "chess");
}

#[test]
fn each_listed_puzzle_has_a_solution_that_reaches_its_goal() {
    for (arguments, rules, least) in
        [("--rules standard", Rules::Standard, 1000), ("", Rules::Original, 300)]
    {
        let listed =
            json_lines(&run(&format!("puzzle ultimate {arguments} --list --json"), "").success());
        assert!(listed.len() >= least);
        for puzzle in &listed {
            let (start, moves) = (puzzle["position"].as_str(), solution(puzzle).join(" "));
            let game = Reader::new().rules(rules).history::<Ultimate>(start, &moves).unwrap();
            let is_defence = puzzle["themes"].as_array().unwrap().contains(&"defence".into());
            assert_eq!(
                game.position().outcome().unwrap().winner(),
                (!is_defence).then_some(game.start().side_to_move())
            );
        }
    }
    run("puzzle ultimate --rules codingame", "").fails(2, "no puzzles for the codingame rules");
    run("puzzle five --number 0", "").fails(2, "0");
}

#[test]
fn a_wrong_move_is_refuted_and_the_puzzle_can_then_be_solved() {
    let listed = json_lines(&run("puzzle five --number 1 --list --json", "").success());
    let (start, right) = (listed[0]["position"].as_str().unwrap(), solution(&listed[0])[0]);
    let wrong =
        start.parse::<Five>().unwrap().legal_moves().find(|mv| mv.to_string() != right).unwrap();
    let out = run("puzzle five --number 1", &format!("{wrong}\n\n{right}\nquit\n")).success();
    for part in [&format!("The play went {wrong}"), "Try again", "Solved.", "0 of "] {
        assert_has(&out, part);
    }
    assert_fits_80_columns(&out);
}

#[test]
fn a_lesson_lists_what_its_words_point_at() {
    let out = run("lesson counting", "72\nquit\n").success();
    assert_has(&out, "Lit boards: 2, 5, 8.");
    assert_has(&out, "Numbered moves: 1 is 72, 2 is 24.");
}

#[test]
fn a_theme_chooses_the_puzzles() {
    let arguments = "puzzle ultimate --rules standard --theme defence";
    let listed = json_lines(&run(&format!("{arguments} --list --json"), "").success());
    assert!(listed.len() >= 200 && listed.iter().all(|it| it["themes"][0] == "defence"));
    let out = run(arguments, "show\nquit\n").success();
    assert_has(&out, "hold the draw");
    assert_has(&out, "holds the draw. The best play is");
    run("puzzle five --theme defence", "").fails(2, "is for the standard puzzles");
}

#[test]
fn a_look_at_the_solution_ends_a_streak() {
    let out = run("puzzle five --streak", "show\n").success();
    assert_has(&out, "Streak of 0");
    assert_has(&out, "Your streak ends with 0 puzzles solved.");
}

#[test]
fn redo_plays_a_turn_again_and_link_prints_the_position_and_the_game() {
    let arguments = "play ultimate --rules standard -o human --link-base https://example.org/";
    let out = run(arguments, "redo\n44\n40\nundo\nredo\nlink\n").success();
    assert_has(&out, "there is nothing to redo");
    assert_has(&out, "Played 40 again.");
    let [position, link] = out
        .lines()
        .skip_while(|line| !line.ends_with(" 0 standard"))
        .take(2)
        .collect::<Vec<_>>()[..]
    else {
        panic!("{out}")
    };
    assert!(link.starts_with("https://example.org/#"));
    assert_eq!(
        Reader::new().history::<Ultimate>(None, link).unwrap().position(),
        &position.parse().unwrap()
    );
}
