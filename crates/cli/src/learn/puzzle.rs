//! `ninefold puzzle`.

use std::time::SystemTime;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::{Grid, for_game};
use ninefold_app::{tr, words};
use ninefold_lessons::{
    Attempt, Goal, Puzzle, PuzzleBook, PuzzleId, PuzzleSet, PuzzleTheme, Stage, Streak, Verdict,
    judge,
};
use serde::Serialize;

use super::memory::Memory;
use super::{Typed, ask, board, paragraph, pause};
use crate::args::{GameArgs, value};
use crate::draw::move_list;
use crate::draw::style::{self, paint};
use crate::failure::usage;
use crate::terminal::{Dialogue, Progress, say, say_json};

const EXAMPLES: &str = "\
At the prompt, type a move, or show, skip or quit.

Examples:
  ninefold puzzle ultimate --rules standard
  ninefold puzzle ultimate --rules standard --theme defence
  ninefold puzzle five --daily
  ninefold puzzle five --streak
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

    /// Keep to the puzzles of one theme
    #[arg(long, value_parser = themes(), ignore_case = true, conflicts_with_all = ["number", "daily"])]
    theme: Option<PuzzleTheme>,

    /// Solve ever harder puzzles, until the first miss
    #[arg(long, conflicts_with_all = ["number", "daily", "theme", "list"])]
    streak: bool,

    /// List the puzzles, or only those that are asked for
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
    themes: Vec<&'static str>,
}

fn themes() -> impl TypedValueParser<Value = PuzzleTheme> {
    let values =
        PuzzleTheme::ALL.map(|it| PossibleValue::new(it.name()).help(words::theme(it).detail));
    PossibleValuesParser::new(values)
        .try_map(|name| PuzzleTheme::find(&name).ok_or("no such theme"))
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
    if let Some(theme) = args.theme.filter(|theme| !theme.is_in(set)) {
        let sets = PuzzleSet::ALL.into_iter().filter(|&set| theme.is_in(set)).map(PuzzleSet::name);
        let sets = Vec::from_iter(sets).join(" and ");
        return Err(usage(format!("the theme {theme} is for the {sets} puzzles, not for {set}")));
    }
    let book = PuzzleBook::built_in(set);
    if args.list {
        let ids = book.rated(args.theme).into_iter().map(|(id, _)| id);
        let mut ids = ids.filter(|&id| asked.is_none_or(|asked| asked == id));
        return ids.try_for_each(
            |id| for_game!(set.game(), G => list(id, &get::<G>(&book, id), args.json)),
        );
    }
    let mut solver = Solver { book, memory: Memory::open(), dialogue: Dialogue::new() };
    for_game!(set.game(), G => match args.streak {
        true => solver.run_streak::<G>(),
        false => solver.run_rated::<G>(asked, args.theme),
    })
}

fn get<G: Grid>(book: &PuzzleBook, id: PuzzleId) -> Puzzle<G> {
    book.puzzle(id).expect("the book and the game are its set's")
}

fn list<G: Grid>(id: PuzzleId, puzzle: &Puzzle<G>, json: bool) -> anyhow::Result<()> {
    if !json {
        let (number, grade, task) = (id.number(), puzzle.grade(), words::puzzle_task(puzzle).text);
        return Ok(say(format_args!("{number:>4}  grade {grade}  {task}"))?);
    }
    Ok(say_json(&Listed {
        id: id.to_string(),
        position: puzzle.position().fen(),
        rules: puzzle.position().rule_set().map(|rules| rules.name()),
        solution: puzzle.solution().iter().map(ToString::to_string).collect(),
        grade: puzzle.grade(),
        rating: puzzle.rating(),
        themes: puzzle.themes().into_iter().map(PuzzleTheme::name).collect(),
    })?)
}

struct Solver {
    book: PuzzleBook,
    memory: Memory,
    dialogue: Dialogue,
}

impl Solver {
    fn run_rated<G: Grid>(
        &mut self,
        first: Option<PuzzleId>,
        theme: Option<PuzzleTheme>,
    ) -> anyhow::Result<()> {
        let mut id =
            first.unwrap_or_else(|| self.memory.learning.puzzles.next(&self.book, theme, None));
        while self.pose::<G>(id)? {
            say(words::puzzle_record(&self.memory.learning.puzzles, id.set()))?;
            if !pause("the next puzzle", &mut self.dialogue)? {
                break;
            }
            id = self.memory.learning.puzzles.next(&self.book, theme, Some(id));
        }
        Ok(())
    }

    /// Gives as many tries as it takes, and says whether the solver is still there.
    fn pose<G: Grid>(&mut self, id: PuzzleId) -> anyhow::Result<bool> {
        let mut attempt = Attempt::new(get::<G>(&self.book, id));
        let (rating, grade) = (attempt.puzzle().rating(), attempt.puzzle().grade());
        let (heading, mut advice) = (tr!("puzzle-title", number = id.number(), grade), "");
        loop {
            let is_there = self.take_moves(&mut attempt, &heading, advice)?;
            if let Some(solved) = attempt.result() {
                self.memory.update(|learning| learning.puzzles.record(id, rating, solved));
            }
            if !matches!(attempt.stage(), Stage::Refuted { .. }) {
                return Ok(is_there);
            }
            if !pause("another try", &mut self.dialogue)? {
                return Ok(false);
            }
            attempt.retry();
            advice = " Try again, or type show.";
        }
    }

    /// A wrong move, a look at the solution and a skip all end it.
    fn run_streak<G: Grid>(&mut self) -> anyhow::Result<()> {
        let (set, mut streak) = (self.book.set(), Streak::new(value::random()));
        while let Some(id) = streak.next(&self.book) {
            let mut attempt = Attempt::new(get::<G>(&self.book, id));
            let (length, grade) = (streak.length(), attempt.puzzle().grade());
            let heading =
                format!("{} (puzzle {})", tr!("streak-title", length, grade), id.number());
            self.take_moves(&mut attempt, &heading, "")?;
            if attempt.result() != Some(true) {
                break;
            }
            streak.extend(id);
            self.memory.update(|learning| learning.puzzles.record_streak(set, &streak));
            if !pause("the next puzzle", &mut self.dialogue)? {
                break;
            }
        }
        let record = words::streak_record(&self.memory.learning.puzzles, set);
        Ok(say(format_args!("{} {record}", tr!("streak-over", length = streak.length())))?)
    }

    /// Shows the task, and asks for moves until one decides the attempt. Says whether the solver is
    /// still there.
    fn take_moves<G: Grid>(
        &mut self,
        attempt: &mut Attempt<G>,
        heading: &str,
        advice: &str,
    ) -> anyhow::Result<bool> {
        let task =
            paint(style::STRONG, format_args!("{}.", words::puzzle_task(attempt.puzzle()).text));
        say(format_args!("{}\n{task}{advice}", board(attempt.game(), heading)))?;
        while attempt.stage() == Stage::Solving {
            match ask(attempt.game().position(), &mut self.dialogue)? {
                Typed::Move(mv) => answer(attempt, mv)?,
                Typed::Show => reveal(attempt)?,
                Typed::Skip => return Ok(true),
                Typed::Quit => return Ok(false),
            }
        }
        Ok(true)
    }
}

fn reveal<G: Grid>(attempt: &mut Attempt<G>) -> anyhow::Result<()> {
    attempt.reveal();
    let (key, line) = (attempt.game().moves()[0], move_list(attempt.game().moves()));
    let words = match attempt.puzzle().goal() {
        Goal::Win => format!("The solution is {line}."),
        Goal::Draw => format!("Only {key} holds the draw. The best play is {line}."),
    };
    Ok(say(format_args!("{}\n{}", board(attempt.game(), "The solution"), paragraph(&words)))?)
}

/// Plays the solver's move and what answers it, and shows where that leads.
fn answer<G: Grid>(attempt: &mut Attempt<G>, mv: G::Move) -> anyhow::Result<()> {
    let spinner = Progress::spinner("checking the move".to_owned());
    let verdict = judge(attempt.game().position(), mv, attempt.puzzle().goal())?;
    let played = attempt.game().moves().len();
    drop(spinner);
    attempt.play(mv, &verdict)?;
    let (moves, tone) =
        (move_list(&attempt.game().moves()[played..]), !matches!(verdict, Verdict::Wrong { .. }));
    let line = if moves.is_empty() { String::new() } else { format!("The play went {moves}. ") };
    let words =
        paint(if tone { style::BEST } else { style::WARNING }, words::puzzle_verdict(&verdict));
    Ok(say(format_args!(
        "{}\n{}",
        board(attempt.game(), &format!("After {mv}")),
        paragraph(&(line + &words))
    ))?)
}
