//! `ninefold lesson` and `ninefold puzzle`.

pub mod lesson;
mod memory;
pub mod puzzle;

use ninefold::{Grid, History};

use crate::draw::style::{self, paint};
use crate::draw::{Picture, paragraph};
use crate::play::MoveEntry;
use crate::terminal::{Dialogue, say};

/// What a learner answers at the prompt.
enum Typed<M> {
    Move(M),
    /// They want to see the answer.
    Show,
    Skip,
    Quit,
}

const HELP: &str = "  Type a move, or show for the answer, skip or quit.";

/// Asks until there is a legal move or a command.
fn ask<G: Grid>(position: &G, dialogue: &mut Dialogue) -> anyhow::Result<Typed<G::Move>> {
    let mut entry = MoveEntry::new(*position);
    while let Some(line) = dialogue.ask(entry.prompt())? {
        match line.to_lowercase().as_str() {
            "show" | "hint" => return Ok(Typed::Show),
            "skip" => return Ok(Typed::Skip),
            "quit" | "exit" => break,
            "help" | "?" => say(HELP)?,
            _ => match entry.enter(&line) {
                Ok(Some(mv)) => return Ok(Typed::Move(mv)),
                Ok(None) => {}
                Err(cause) => Dialogue::refuse(cause)?,
            },
        }
    }
    Ok(Typed::Quit)
}

/// Says whether the learner wants to go on.
fn pause(question: &str, dialogue: &mut Dialogue) -> anyhow::Result<bool> {
    let answer = dialogue.ask(&format!("  Enter for {question}, or quit: "))?;
    Ok(answer.is_some_and(|answer| !matches!(answer.to_lowercase().as_str(), "quit" | "exit")))
}

/// The last position of `game`, with a heading beside it.
fn board<G: Grid>(game: &History<G>, heading: &str) -> String {
    let (position, last) = (game.position(), game.moves().last().copied());
    let panel = vec![paint(style::STRONG, heading), ninefold_app::words::full_title(position)];
    format!("\n{}", Picture::new(position, last).with_panel(panel).to_string().trim_end())
}
