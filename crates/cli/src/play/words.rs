//! What a game says as it goes along.

use ninefold::{BoardState, Ending, Game, Grid, Match, Outcome, Seat, Side};
use ninefold_app::tr;
use ninefold_app::words::{self, full_title, rules_in_brief, target_remark};

use crate::draw::style::{self, paint};
use crate::draw::{self, Picture};

const COMMANDS: &str = "  hint       suggest a move
  undo       take back your last move, and the AI's answer to it
  redo       play them again
  resign     give up this game
  draw       offer the other person a draw, or end a game that nobody can win
  link       print the position, and a link to the game
  save FILE  save the game, to go on with (play --resume FILE) or to review
  quit       leave";

const FIVE_ENTRY: &str = "Type the number of a square, 1 to 25, or:";

const ULTIMATE_ENTRY: &str = "\
Boards and squares are numbered 0 to 8 in reading order. Type the number that is
asked for, or board and square together (40, 4 0 or 4,0), or:";

/// The widest name in the panel beside the board.
const NAME_COLUMNS: usize = 18;

pub fn help<G: Grid>(position: &G) -> String {
    let brief = rules_in_brief(G::KIND)
        .map(|(heading, text)| draw::paragraph(&format!("{heading}. {text}")))
        .join("\n");
    match position.rule_set().map(|rules| rules.summary()) {
        Some(rules) => format!("{brief}\n{rules}\n{ULTIMATE_ENTRY}\n{COMMANDS}"),
        None => format!("{brief}\n{FIVE_ENTRY}\n{COMMANDS}"),
    }
}

/// `X (Ada)`.
pub fn player<G: Game>(game: &Match<G>, side: Side) -> String {
    format!("{side} ({})", game.seat(side).name())
}

pub fn pairing<G: Game>(game: &Match<G>) -> String {
    Side::BOTH.map(|side| player(game, side)).join(" against ")
}

/// The board, with the players and their wins beside it.
pub fn board<G: Grid>(game: &Match<G>) -> String {
    let (position, last) = (game.position(), game.moves().last().copied());
    let to_move = game.ending().is_none().then(|| position.side_to_move());
    let seats = Side::BOTH.map(|side| {
        let (seat, pointer) = (game.seat(side), if to_move == Some(side) { '>' } else { ' ' });
        let name = draw::shorten(&seat.name().to_string(), NAME_COLUMNS);
        let name = console::pad_str(&name, NAME_COLUMNS, console::Alignment::Left, None);
        format!("{pointer} {} {name} {}", style::mark(side), seat.wins())
    });
    let mut panel = vec![paint(style::STRONG, full_title(position)), String::new()];
    panel.extend(seats);
    if let Some(mv) = last {
        let side = style::mark(position.side_to_move().other());
        panel.extend([String::new(), format!("Last move: {mv} by {side}")]);
    }
    if let Some(rows) = draw::overview(position) {
        panel.resize(10, String::new());
        panel.push("Boards won".to_owned());
        panel.extend(rows.map(|row| format!("  {row}")));
    }
    let picture = Picture::new(position, last).in_play(to_move.is_some()).with_panel(panel);
    picture.to_string().trim_end().to_owned()
}

/// The lines between the board and the prompt.
pub fn turn<G: Grid>(game: &Match<G>) -> String {
    let position = game.position();
    let why = target_remark(position, game.moves().last().copied());
    let dead =
        position.is_dead_draw().then(|| format!("{} Type draw to end the game.", tr!("dead-draw")));

    let mut header = format!("Player {} move:", player(game, position.side_to_move()));
    if let Some(board) = position.target_board() {
        header += &format!(" only valid board is Board #{board}");
    }
    let clock = |side| Some(format!("{side} {}", game.clock(side)?));
    let clocks: Vec<_> = Side::BOTH.into_iter().filter_map(clock).collect();
    let clocks = (!clocks.is_empty()).then(|| format!("Clock: {}", clocks.join(", ")));
    let lines: Vec<_> =
        [dead, offer(game), why, clocks, Some(header)].into_iter().flatten().collect();
    lines.join("\n")
}

/// The draw that is on offer, if there is one.
pub fn offer<G: Game>(game: &Match<G>) -> Option<String> {
    let (by, _) = game.referee().offer()?;
    Some(format!("{} offers a draw. {} may type accept or decline.", player(game, by), by.other()))
}

/// `square 13`, or `40 (board 4, square 0)`.
fn square<G: Grid>(mv: G::Move) -> String {
    match G::board_of(mv) {
        Some(board) => format!("{mv} (board {board}, square {})", G::move_index(mv) % 9),
        None => format!("square {mv}"),
    }
}

/// The move that has just been played, if there is one.
pub fn last_move<G: Grid>(game: &Match<G>) -> Option<String> {
    let ([.., before, after], &mv) = (game.history().positions(), game.moves().last()?) else {
        return None;
    };
    let side = before.side_to_move();
    let is_taken = |position: &G| {
        G::board_of(mv).and_then(|board| position.board_state(board)) == Some(BoardState::Won(side))
    };
    let taken = if is_taken(after) && !is_taken(before) { " and takes the board" } else { "" };
    Some(format!("{} plays {}{taken}.", player(game, side), square::<G>(mv)))
}

/// Why the game ended, and who won.
pub fn ending<G: Grid>(game: &Match<G>, ending: Ending) -> String {
    let player = |side| format!("Player {}", player(game, side));
    let result = match ending.outcome() {
        Outcome::Draw => "The game is a draw.".to_owned(),
        Outcome::Win(side) => format!("{} wins!", player(side)),
    };
    format!("{}\n{}", words::ending(game.position(), ending, player), paint(style::STRONG, result))
}

pub fn score<G: Game>(game: &Match<G>) -> String {
    let wins = |seat: &Seat<G>| format!("{} {}", seat.name(), seat.wins());
    let [first, second] = game.seats().each_ref().map(wins);
    match game.draws() {
        0 => format!("Score: {first}, {second}"),
        drawn => format!("Score: {first}, {second}, drawn {drawn}"),
    }
}
