//! `ninefold play`.

mod command;
mod entry;
mod resume;
mod saving;
mod session;
mod settings;
mod words;

use std::path::PathBuf;

use ninefold::{
    GameKind, Grid, Level, Match, Name, Record, Role, Rules, Side, TimeControl, for_game,
};
use ninefold_app::defaults;

pub use self::entry::MoveEntry;
use self::saving::Saving;
use self::session::Session;
use self::settings::Settings;
use crate::args::{self, StartArgs, value};
use crate::terminal::{Dialogue, note};

/// Those of the flags, which scripts rely on. A person is suggested the app's.
const DEFAULT_PLAYERS: [Role; 2] = [Role::Human, Role::Ai(Level::Hard)];

const EXAMPLES: &str = "\
At the prompt, type a move, or help, hint, undo, redo, resign, draw, link,
save FILE or quit.

Examples:
  ninefold play ultimate --rules standard -o easy
  ninefold play ultimate -o human --x-name Ada --o-name Grace
  ninefold play ultimate -o medium --clock 3+2
  ninefold play five -x max -o human --prefill 4 --games 3
  ninefold play five -x medium -o hard --seed 7
  ninefold play --resume game.txt";

#[derive(clap::Args)]
#[command(
    after_help = EXAMPLES,
    override_usage = "ninefold play [OPTIONS] <GAME>\n       ninefold play [OPTIONS] --resume <FILE>"
)]
pub struct Args {
    /// The game
    #[arg(value_parser = value::game(), ignore_case = true, required_unless_present = "resume")]
    game: Option<GameKind>,

    /// The rules of Ultimate [default: original]
    #[arg(long, value_parser = value::rules(), ignore_case = true)]
    rules: Option<Rules>,

    /// Who plays X, and moves first
    #[arg(short, value_name = "WHO", value_parser = value::player(), ignore_case = true)]
    #[arg(default_value_t = DEFAULT_PLAYERS[0])]
    x: Role,

    /// Who plays O
    #[arg(short, value_name = "WHO", value_parser = value::player(), ignore_case = true)]
    #[arg(default_value_t = DEFAULT_PLAYERS[1])]
    o: Role,

    /// X's name, of up to 40 characters
    #[arg(long, value_name = "NAME")]
    x_name: Option<Name>,

    /// O's name
    #[arg(long, value_name = "NAME")]
    o_name: Option<Name>,

    /// Minutes for each side's game, and seconds that each move adds, such as 3+2 [default: none]
    #[arg(long, value_name = "M+S")]
    clock: Option<TimeControl>,

    /// Go on with a saved game, or with the game of a link
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["game", "rules", "x", "o", "x_name", "o_name"])]
    #[arg(conflicts_with_all = ["position", "moves", "notation", "clock"])]
    resume: Option<PathBuf>,

    /// The game to go on with, if the file holds many [default: ask]
    #[arg(long, value_name = "N", value_parser = value::games, conflicts_with = "game")]
    number: Option<u32>,

    #[command(flatten)]
    settings: Settings,

    #[command(flatten)]
    start: StartArgs,
}

impl Args {
    /// Only two players with no names need letters to tell them apart.
    fn names(&self) -> [Name; 2] {
        match (self.x_name.clone(), self.o_name.clone()) {
            (None, None) => defaults::names([self.x, self.o]),
            (x, o) => [x.unwrap_or(self.x.into()), o.unwrap_or(self.o.into())],
        }
    }
}

pub fn run(args: &Args, mut dialogue: Dialogue) -> anyhow::Result<()> {
    let Some(path) = &args.resume else {
        let kind = args.game.expect("required unless --resume is given");
        return for_game!(kind, G => begin::<G>(args, dialogue));
    };
    let Some((record, index)) = resume::choose(path, args.number, &mut dialogue)? else {
        return Ok(());
    };
    let saving = Saving::resumed(&record, path, index);
    for_game!(record in &record => resume(record, saving, &args.settings, dialogue))
}

fn begin<G: Grid>(args: &Args, dialogue: Dialogue) -> anyhow::Result<()> {
    let rules = args::rules_of(G::KIND, args.rules)?;
    let given = args.start.is_given().then(|| args.start.read::<G>(rules)).transpose()?;
    let starts = args.settings.starts(given, rules.unwrap_or_default())?;
    let [x_name, o_name] = args.names();
    let x = args.settings.seat(Side::X, args.x).named(x_name);
    let o = args.settings.seat(Side::O, args.o).named(o_name);
    let mut game = Match::new(starts.of_game(1), x, o);
    game.set_clock(args.clock);
    Session::new(game, starts, &args.settings, dialogue).run(None)
}

fn resume<G: Grid>(
    record: &Record<G>,
    saving: Saving,
    settings: &Settings,
    dialogue: Dialogue,
) -> anyhow::Result<()> {
    let starts = settings.starts(None, record.history().start().rule_set().unwrap_or_default())?;
    let game = record.to_match(|side, role| {
        if !matches!(role, Role::Human | Role::Ai(_)) {
            note(format_args!("max takes over from the program that played {side}"));
        }
        settings.seat(side, role)
    });
    Session::new(game, starts, settings, dialogue).run(Some(saving))
}
