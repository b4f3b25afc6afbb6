//! What holds for every lesson.

use ninefold::{Five, GameKind, Grid, Outcome, Rules, Ultimate, for_game};
use ninefold_lessons::{Answer, Consequence, Lesson, Pointer, Tutor};

/// Each step of a lesson, before it is answered.
pub fn steps<G: Grid>(lesson: &'static Lesson) -> Vec<Tutor<G>> {
    let next = |tutor: &Tutor<G>| {
        let mut next = tutor.clone();
        assert_eq!(next.play(tutor.accepted()[0]), Ok(Answer::Right));
        assert_ne!(next.is_finished(), next.clone().advance());
        next.advance().then_some(next)
    };
    std::iter::successors(Tutor::new(lesson), next).collect()
}

/// Its boards exist, and its numbered moves can be played. Gives the position after them.
fn check_drawing<G: Grid>(tutor: &Tutor<G>) -> G {
    let drawing = tutor.drawing();
    for pointer in drawing.subjects.iter().chain(&drawing.dangers) {
        assert!(G::BOARDS > 1 || matches!(pointer, Pointer::Square(_)));
        assert!(!matches!(pointer, Pointer::Board(9..)));
    }
    drawing.line.iter().fold(*tutor.game().position(), |at, &mv| at.play(mv).unwrap())
}

fn takes_every_move<G: Grid>(lesson: &'static Lesson) {
    let steps = steps::<G>(lesson);
    for (index, step) in steps.iter().enumerate() {
        assert_eq!(step.progress(), (index + 1, steps.len()));
        assert!(step.answer().is_none() && !step.clone().advance());
        check_drawing(step);
        let learner = step.game().position().side_to_move();
        let mut right = 0;
        for mv in step.game().position().legal_moves() {
            let mut tutor = step.clone();
            if tutor.play(mv).unwrap() == Answer::Right {
                right += 1;
                assert_eq!(tutor.game().moves()[step.game().moves().len()], mv);
                // A line after a right answer ends in the learner's win, or in a safe draw.
                let end = check_drawing(&tutor);
                let is_settled = end.outcome() == Some(Outcome::Win(learner)) || end.is_dead_draw();
                assert!(is_settled || tutor.drawing().line.is_empty(), "{} {index}", lesson.id);
                assert_eq!(tutor.play(mv).unwrap_err().to_string(), "this step is done");
            } else {
                assert_eq!(tutor.game(), step.game());
                let is_lost =
                    check_drawing(&tutor).outcome() == Some(Outcome::Win(learner.other()));
                assert_eq!(is_lost, matches!(tutor.consequence(), Some(Consequence::LosesGame(_))));
                assert!(tutor.drawing().dangers.contains(&Pointer::Square(mv)));
                assert_eq!(tutor.clone().play(step.accepted()[0]), Ok(Answer::Right));
            }
        }
        assert_eq!(right, step.accepted().len(), "{} {index}", lesson.id);
    }
}

#[test]
fn every_step_answers_every_legal_move() {
    for lesson in Lesson::ALL {
        for_game!(lesson.game, G => takes_every_move::<G>(lesson));
    }
}

#[test]
fn a_wrong_move_is_told_by_the_worst_that_follows() {
    let tried = |id, step, mv: &str| {
        let first = Tutor::<Ultimate>::new(Lesson::find(id).unwrap()).unwrap();
        let mut tutor = first.at_step(step).unwrap();
        assert_eq!(tutor.play(mv.parse().unwrap()), Ok(Answer::Wrong));
        (tutor.consequence().unwrap().clone(), tutor.drawing())
    };
    assert_eq!(tried("sending", 1, "07").0, Consequence::Sends(7));
    assert_eq!(tried("rule-sets", 2, "10").0, Consequence::GivesFreeMove);
    let reply = "62".parse().unwrap();
    assert_eq!(tried("free-moves", 2, "14").0, Consequence::LosesBoard { board: 6, reply });

    let (_, drawing) = tried("closing", 3, "14");
    assert_eq!((drawing.line.len(), drawing.line[1].to_string()), (4, "44".into()));
    assert!(drawing.dangers.ends_with(&[2, 5, 8].map(Pointer::Board)));
}

#[test]
fn the_defence_in_a_lost_line_blocks_a_threat() {
    let first = Tutor::<Five>::new(Lesson::find("forks").unwrap()).unwrap();
    let mut tutor = first.at_step(4).unwrap();
    tutor.play("1".parse().unwrap()).unwrap();
    let line = Vec::from_iter(tutor.drawing().line.iter().map(ToString::to_string));
    assert_eq!(line, ["1", "9", "10", "6"]);
}

#[test]
fn an_illegal_move_gets_the_rules_own_reason() {
    let mut tutor = Tutor::<Five>::new(Lesson::find("four").unwrap()).unwrap();
    assert_eq!(tutor.play("7".parse().unwrap()).unwrap_err().to_string(), "square 7 is taken");
    assert_eq!(tutor.answer(), None);
}

#[test]
fn a_lesson_on_strategy_is_for_its_own_rules() {
    let suited = |rules| {
        ["sending", "counting", "trap", "four"]
            .map(|id| Lesson::find(id).unwrap().is_for(GameKind::Ultimate, Some(rules)))
    };
    assert_eq!(suited(Rules::Original), [true, false, true, false]);
    assert_eq!(suited(Rules::Standard), [true, true, false, false]);
}

#[test]
fn lessons_keep_their_ids_and_follow_one_another() {
    let course = std::iter::successors(Lesson::find("sending"), |lesson| lesson.next());
    assert_eq!(
        course.map(|lesson| lesson.id).collect::<Vec<_>>().join(" "),
        "sending winning free-moves rule-sets safe-squares lines no-safe-square key-boards \
         sacrifice counting closing two-threats holding wasted-moves trap forced-win \
         escape four forks threats"
    );
    assert_eq!(Lesson::find("chess"), None);
    assert_eq!(Tutor::<Five>::new(&Lesson::ALL[0]), None);
}
