//! `ninefold openings`.

use ninefold::{Game, GameKind, OpeningMove, Openings, Rules, Side, Ultimate};
use ninefold_app::tr;
use ninefold_app::words::{full_title, score};

use crate::args::{self, StartArgs, value};
use crate::draw::style::{self, paint};
use crate::draw::{self, move_list, paragraph};
use crate::failure::usage;
use crate::json;
use crate::terminal::{say, say_json};

const EXAMPLES: &str = "\
The games are the engine's against itself. Under the original rules, the moves
are those of X's forced win.

Examples:
  ninefold openings --rules standard
  ninefold openings --rules codingame --moves \"44 40\" --json";

const OTHER_RULES: &str = "For the results of games, give --rules standard or --rules codingame.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The game. Only Ultimate has openings
    #[arg(value_name = "GAME", value_parser = value::game(), ignore_case = true, default_value_t = GameKind::Ultimate)]
    game: GameKind,

    /// The rules of Ultimate [default: original]
    #[arg(long, value_parser = value::rules(), ignore_case = true)]
    rules: Option<Rules>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    start: StartArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let rules = args::rules_of(args.game, args.rules)?;
    if args.game != GameKind::Ultimate {
        let advice = "`ninefold analyze five` proves what each move is worth";
        return Err(usage(format!("five is solved, so it has no table of openings: {advice}")));
    }
    let position = *args.start.read::<Ultimate>(rules)?.position();
    let table = Openings::built_in(position.rules());
    let known = table.moves(&position);
    if args.json {
        return Ok(say_json(&json::openings(&known))?);
    }
    let body = match position.rules() {
        Rules::Original => format!("{}\n\n{OTHER_RULES}", forced(position.side_to_move(), &known)),
        _ => played(&known),
    };
    let (title, side) = (full_title(&position), style::mark(position.side_to_move()));
    Ok(match position.outcome() {
        Some(outcome) => say(format!("{}.", crate::solve::game_over(outcome))),
        None => say(format!("{title}: {side} to move\n{body}")),
    }?)
}

fn played(known: &[OpeningMove]) -> String {
    if known.is_empty() {
        return paragraph(&tr!("past-the-table"));
    }
    let games: u32 = known.iter().filter_map(|it| Some(it.counts()?.games())).sum();
    let row = |known: &OpeningMove| {
        let counts = known.counts().unwrap_or_default();
        let [win, draw, loss] = score::percentages(counts.wdl());
        [
            known.mv().to_string(),
            format!("{:5}", counts.games()),
            format!("{win:3}% {draw:3}% {loss:3}%"),
            format!("{counts:4}"),
            format!("{:5.0}%", 100.0 * known.chance()),
            move_list(known.same_as()),
        ]
    };
    let rows: Vec<_> = known.iter().map(row).collect();
    let rows =
        draw::table(["Move", "Games", " Win Draw Loss", "Score", "Engine", "Same as"], &rows);
    let legend = paragraph(
        "Figures are for the side to move, and a draw counts half. The score of the games has its \
         95% interval, and beside it stands the engine's winning chance.",
    );
    let source = tr!("openings-source", games);
    format!("{source}\n\n{}\n\n{}", rows.join("\n"), paint(style::FAINT, legend))
}

fn forced(side: Side, known: &[OpeningMove]) -> String {
    if known.is_empty() {
        return tr!("off-the-tree");
    }
    let row = |known: &OpeningMove| {
        let score = known.forced().map(|score| score.to_string()).unwrap_or_default();
        [known.mv().to_string(), score, move_list(known.same_as())]
    };
    let rows: Vec<_> = known.iter().map(row).collect();
    let rows = draw::table(["Move", "Score", "Same as"], &rows).join("\n");
    format!("{}\n\n{rows}", paragraph(&tr!("forced-tree", side)))
}
