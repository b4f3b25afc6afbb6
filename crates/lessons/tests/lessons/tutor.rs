//! What holds for every lesson.

use ninefold::{Five, Grid, for_game};
use ninefold_lessons::{Answer, Lesson, Tutor};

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

fn takes_every_move<G: Grid>(lesson: &'static Lesson) {
    let steps = steps::<G>(lesson);
    for (index, step) in steps.iter().enumerate() {
        assert_eq!(step.progress(), (index + 1, steps.len()));
        assert!(step.answer().is_none() && !step.clone().advance());
        assert!(step.boards().iter().all(|&board| board < 9) && step.squares().len() < 5);
        let mut right = 0;
        for mv in step.game().position().legal_moves() {
            let mut tutor = step.clone();
            if tutor.play(mv).unwrap() == Answer::Right {
                right += 1;
                assert_eq!(tutor.game().moves()[step.game().moves().len()], mv);
                assert!(tutor.boards().is_empty() && tutor.squares().is_empty());
                assert_eq!(tutor.play(mv).unwrap_err().to_string(), "this step is done");
            } else {
                assert_eq!(tutor.game(), step.game());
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
fn an_illegal_move_gets_the_rules_own_reason() {
    let mut tutor = Tutor::<Five>::new(Lesson::find("four").unwrap()).unwrap();
    assert_eq!(tutor.play("7".parse().unwrap()).unwrap_err().to_string(), "square 7 is taken");
    assert_eq!(tutor.answer(), None);
}

#[test]
fn lessons_keep_their_ids_and_follow_one_another() {
    let course = std::iter::successors(Lesson::find("sending"), |lesson| lesson.next());
    assert_eq!(
        course.map(|lesson| lesson.id).collect::<Vec<_>>().join(" "),
        "sending winning free-moves rule-sets safe-squares lines no-safe-square wasted-moves trap \
         forced-win escape four forks threats"
    );
    assert_eq!(Lesson::find("chess"), None);
    assert_eq!(Tutor::<Five>::new(&Lesson::ALL[0]), None);
}
