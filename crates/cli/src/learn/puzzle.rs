//! `ninefold puzzle`.

use std::time::SystemTime;

use ninefold::{Grid, for_game};
use ninefold_app::{tr, words};
use ninefold_lessons::{Attempt, Puzzle, PuzzleId, PuzzleSet, Stage, judge};
use serde::Serialize;

use super::memory::Memory;
use super::{Typed, ask, board, paragraph, pause};
use crate::args::GameArgs;
use crate::draw::move_list;
use crate::draw::style::{self, paint};
use crate::failure::usage;
use crate::terminal::{Dialogue, Progress, say, say_json};

const EXAMPLES: &str = "\
At the prompt, type a move, or show, skip or quit.

Examples:
  ninefold puzzle ultimate --rules standard
  ninefold puzzle five --daily
  ninefold puzzle five --list --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,

    /// Begin with this puzzle [default: one that suits your record]
    #[arg(long, value_name = "N")]
    number: Option<usize>,

    /// Begin with today's puzzle
    #[arg(long, conflicts_with = "number")]
    daily: bool,

    /// List the puzzles, or only the one that is asked for
    #[arg(long)]
    list: bool,

    /// List them as one JSON object a line, with their solutions
    #[arg(long, requires = "list")]
    json: bool,
}

#[derive(Serialize)]
struct Listed {
    id: String,
    position: String,
    rules: Option<&'static str>,
    solution: Vec<String>,
    grade: u32,
    rating: u32,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let rules = args.game.rules()?.unwrap_or_default();
    let none =
        || usage(format!("there are no puzzles for the {rules} rules: try --rules standard"));
    let set = PuzzleSet::of(args.game.kind, rules).ok_or_else(none)?;
    let today = args.daily.then(|| {
        set.daily(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / 86_400)
    });
    let asked =
        args.number.map(|number| PuzzleId::new(set, number)).transpose().map_err(usage)?.or(today);
    if args.list {
        let mut ids = set.ids().filter(|&id| asked.is_none_or(|asked| asked == id));
        return ids.try_for_each(|id| for_game!(set.game(), G => list::<G>(id, args.json)));
    }
    let (mut memory, mut dialogue) = (Memory::open(), Dialogue::new());
    let mut id = asked.unwrap_or_else(|| memory.learning.puzzles.next(set, None));
    while for_game!(set.game(), G => pose::<G>(id, &mut memory, &mut dialogue))? {
        say(words::puzzle_record(&memory.learning.puzzles, set))?;
        if !pause("the next puzzle", &mut dialogue)? {
            break;
        }
        id = memory.learning.puzzles.next(set, Some(id));
    }
    Ok(())
}

fn get<G: Grid>(id: PuzzleId) -> Puzzle<G> {
    Puzzle::get(id).expect("the game is that of the puzzle's set")
}

fn list<G: Grid>(id: PuzzleId, json: bool) -> anyhow::Result<()> {
    let puzzle = get::<G>(id);
    if !json {
        return Ok(say(format_args!(
            "{:>4}  grade {}  {}",
            id.number(),
            id.grade(),
            words::puzzle_task(&puzzle)
        ))?);
    }
    Ok(say_json(&Listed {
        id: id.to_string(),
        position: puzzle.position().fen(),
        rules: puzzle.position().rule_set().map(|rules| rules.name()),
        solution: puzzle.solution().iter().map(ToString::to_string).collect(),
        grade: id.grade(),
        rating: id.rating(),
    })?)
}

/// Says whether the solver is still there.
fn pose<G: Grid>(
    id: PuzzleId,
    memory: &mut Memory,
    dialogue: &mut Dialogue,
) -> anyhow::Result<bool> {
    let mut attempt = Attempt::new(get::<G>(id));
    let heading = tr!("puzzle-title", number = id.number(), grade = id.grade());
    let task = paint(style::STRONG, words::sentence(words::puzzle_task(attempt.puzzle())));
    say(format_args!("{}\n{task}", board(attempt.game(), &heading)))?;
    while attempt.stage() == Stage::Solving {
        match ask(attempt.game().position(), dialogue)? {
            Typed::Move(mv) => answer(&mut attempt, mv)?,
            Typed::Show => {
                attempt.reveal();
                say(board(attempt.game(), "The solution"))?;
                say(paragraph(&format!("The solution is {}.", move_list(attempt.game().moves()))))?;
            }
            Typed::Skip => return Ok(true),
            Typed::Quit => return Ok(false),
        }
        if let Some(solved) = attempt.result() {
            memory.update(|learning| learning.puzzles.record(id, solved));
        }
        if matches!(attempt.stage(), Stage::Refuted { .. }) {
            if !pause("another try", dialogue)? {
                return Ok(false);
            }
            attempt.retry();
            say(format_args!(
                "{}\n{task} Try again, or type show.",
                board(attempt.game(), &heading)
            ))?;
        }
    }
    Ok(true)
}

/// Plays the solver's move and what answers it, and shows where that leads.
fn answer<G: Grid>(attempt: &mut Attempt<G>, mv: G::Move) -> anyhow::Result<()> {
    let spinner = Progress::spinner("checking the move".to_owned());
    let (verdict, played) = (judge(attempt.game().position(), mv)?, attempt.game().moves().len());
    drop(spinner);
    attempt.play(mv, &verdict)?;
    let (moves, tone) =
        (move_list(&attempt.game().moves()[played..]), attempt.result() != Some(false));
    let line = if moves.is_empty() { String::new() } else { format!("The play went {moves}. ") };
    let words =
        paint(if tone { style::BEST } else { style::WARNING }, words::puzzle_verdict(&verdict));
    Ok(say(format_args!(
        "{}\n{}",
        board(attempt.game(), &format!("After {mv}")),
        paragraph(&(line + &words))
    ))?)
}
