//! `ninefold lesson`.

use clap::builder::{PossibleValue, PossibleValuesParser};
use ninefold::{Grid, for_game};
use ninefold_app::{tr, words};
use ninefold_lessons::{Answer, Drawing, Lesson, Pointer, Tutor};

use super::memory::Memory;
use super::{Typed, ask, board, paragraph, pause};
use crate::draw::style::{self, paint};
use crate::draw::{move_list, table};
use crate::terminal::{Dialogue, say};

const EXAMPLES: &str = "\
At the prompt, type a move, or show, skip or quit.

Examples:
  ninefold lesson
  ninefold lesson trap";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The lesson to begin with [default: the first that is not done]
    #[arg(value_parser = ids(), ignore_case = true, hide_possible_values = true)]
    lesson: Option<String>,

    /// List the lessons
    #[arg(long, conflicts_with = "lesson")]
    list: bool,
}

fn ids() -> PossibleValuesParser {
    Lesson::ALL
        .iter()
        .map(|lesson| PossibleValue::new(lesson.id).help(words::lesson(lesson).text))
        .into()
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut memory = Memory::open();
    let is_done = |lesson: &Lesson| memory.learning.lessons.contains(lesson.id);
    if args.list {
        let row = |it: &Lesson| {
            [it.id, &words::lesson(it).text, if is_done(it) { "done" } else { "" }]
                .map(str::to_owned)
        };
        let rows: Vec<_> = Lesson::ALL.iter().map(row).collect();
        return Ok(say(table(["Lesson", "Title", ""], &rows).join("\n"))?);
    }
    let mut next = match &args.lesson {
        Some(id) => Lesson::find(id),
        None => Lesson::ALL.iter().find(|lesson| !is_done(lesson)).or(Lesson::ALL.first()),
    };
    let mut dialogue = Dialogue::new();
    while let Some(lesson) = next {
        let goes_on = for_game!(lesson.game, G => teach::<G>(lesson, &mut memory, &mut dialogue))?;
        next = lesson.next();
        match next {
            _ if !goes_on => break,
            Some(next) if !pause(&format!("\"{}\"", words::lesson(next).text), &mut dialogue)? => {
                break;
            }
            Some(_) => {}
            None => say("That was the last lesson. Try ninefold puzzle, or ninefold play.")?,
        }
    }
    Ok(())
}

/// Says whether the learner is still there.
fn teach<G: Grid>(
    lesson: &'static Lesson,
    memory: &mut Memory,
    dialogue: &mut Dialogue,
) -> anyhow::Result<bool> {
    let Some(mut tutor) = Tutor::<G>::new(lesson) else { return Ok(true) };
    let title = words::lesson(lesson);
    say(format_args!("\n{}\n{}", paint(style::STRONG, title.text), paragraph(&title.detail)))?;
    say(paragraph(match G::BOARDS {
        1 => "Squares are numbered 1 to 25 in reading order.",
        _ => "Boards, and the squares of each, are numbered 0 to 8 in reading order.",
    }))?;
    loop {
        let ((step, steps), played) = (tutor.progress(), tutor.game().moves().len());
        let (heading, step) = (tr!("step-of", step, steps), words::step(&tutor));
        say(board(tutor.game(), &heading))?;
        say_legend::<G>(tutor.drawing())?;
        say(paragraph(&step.text))?;
        say(paint(style::STRONG, paragraph(&step.attribute("task"))))?;
        while tutor.answer() != Some(Answer::Right) {
            match ask(tutor.game().position(), dialogue)? {
                Typed::Move(mv) if tutor.play(mv)? == Answer::Wrong => {
                    say_line::<G>(&tutor.drawing().line)?;
                    say(paint(style::WARNING, paragraph(&words::feedback(&tutor))))?;
                }
                Typed::Move(_) => {}
                Typed::Show => say(format_args!("  Play {}.", tutor.accepted()[0]))?,
                Typed::Skip => return Ok(true),
                Typed::Quit => return Ok(false),
            }
        }
        let (moves, feedback) =
            (move_list(&tutor.game().moves()[played..]), words::feedback(&tutor));
        say(board(tutor.game(), &format!("After {moves}")))?;
        say_legend::<G>(tutor.drawing())?;
        say(format_args!("{}\n{}", paint(style::BEST, "Right."), paragraph(&feedback)))?;
        if !tutor.advance() {
            memory.update(|learning| learning.lessons.extend([lesson.id.to_owned()]));
            return Ok(true);
        }
        if !pause("the next step", dialogue)? {
            return Ok(false);
        }
    }
}

/// Lists what the page and the window draw, since the words of a lesson point at it.
fn say_legend<G: Grid>(drawing: Drawing<G::Move>) -> anyhow::Result<()> {
    let (mut boards, mut squares, mut arrows) = (Vec::new(), Vec::new(), Vec::new());
    for pointer in drawing.subjects.into_iter().chain(drawing.dangers) {
        match pointer {
            Pointer::Board(board) => boards.push(board.to_string()),
            Pointer::Square(square) => squares.push(square.to_string()),
            Pointer::Arrow(square) => {
                let (row, column) = G::coordinates(square);
                arrows.push(format!("{square} to board {}", row % 3 * 3 + column % 3));
            }
        }
    }
    say_list("Lit boards", &boards)?;
    say_list("Lit squares", &squares)?;
    say_list("Arrows", &arrows)?;
    say_line::<G>(&drawing.line)
}

fn say_line<G: Grid>(line: &[G::Move]) -> anyhow::Result<()> {
    let numbered = (1..).zip(line).map(|(number, mv)| format!("{number} is {mv}"));
    say_list("Numbered moves", &Vec::from_iter(numbered))
}

fn say_list(name: &str, items: &[String]) -> anyhow::Result<()> {
    if !items.is_empty() {
        say(paint(style::FAINT, paragraph(&format!("{name}: {}.", items.join(", ")))))?;
    }
    Ok(())
}
