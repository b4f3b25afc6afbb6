//! What a game says as it goes along.

use ninefold::{
    BoardState, Ending, Game, Grid, Level, Match, Outcome, Role, Rules, Seat, Side, Ultimate,
    UltimateMove,
};

use crate::draw::style::{self, paint};
use crate::draw::{self, Picture};

const COMMANDS: &str = "  hint       suggest a move
  undo       take back your last move, and the AI's answer to it
  resign     give up this game
  draw       end the game as a draw, once nobody can win
  save FILE  save the game, to go on with (play --resume FILE) or to review
  quit       leave";

const FIVE_HELP: &str = "\
Four marks in an unbroken row, column or diagonal win.
Type the number of a square, 1 to 25, or:";

const ULTIMATE_HELP: &str = "\
Three in a row win a small board, and three boards in a row win the game.
The square that you mark names the board on which your opponent must play.";

const ULTIMATE_ENTRY: &str = "\
Boards and squares are numbered 0 to 8 in reading order. Type the number that is
asked for, or board and square together (40, 4 0 or 4,0), or:";

pub const DEAD_DRAW: &str = "Neither side can win any more.";

/// The widest name in the panel beside the board.
const NAME_COLUMNS: usize = 18;

pub fn help<G: Grid>(position: &G) -> String {
    match position.as_ultimate().map(|position| position.rules().summary()) {
        Some(rules) => format!("{ULTIMATE_HELP}\n{rules}\n{ULTIMATE_ENTRY}\n{COMMANDS}"),
        None => format!("{FIVE_HELP}\n{COMMANDS}"),
    }
}

/// `X (Ada)`.
pub fn player<G: Game>(game: &Match<G>, side: Side) -> String {
    format!("{side} ({})", game.seat(side).name())
}

pub fn pairing<G: Game>(game: &Match<G>) -> String {
    Side::BOTH.map(|side| player(game, side)).join(" against ")
}

/// A warning to a person who sits down to a game that is already lost.
pub fn forced_win<G: Grid>(game: &Match<G>) -> Option<&'static str> {
    let is_original_start = game.position().as_ultimate() == Some(&Ultimate::new(Rules::Original));
    let roles = Side::BOTH.map(|side| game.seat(side).role());
    (is_original_start && roles == [Role::Ai(Level::Max), Role::Human]).then_some(
        "Under these rules max as X cannot be stopped. --rules standard is an even game.",
    )
}

/// The board, with the players and their wins beside it.
pub fn board<G: Grid>(game: &Match<G>) -> String {
    let (position, last) = (game.position(), game.moves().last().copied());
    let to_move = game.ending().is_none().then(|| position.side_to_move());
    let seats = Side::BOTH.map(|side| {
        let (seat, pointer) = (game.seat(side), if to_move == Some(side) { '>' } else { ' ' });
        let name = draw::shorten(seat.name().as_str(), NAME_COLUMNS);
        let name = console::pad_str(&name, NAME_COLUMNS, console::Alignment::Left, None);
        format!("{pointer} {} {name} {}", style::mark(side), seat.wins())
    });
    let mut panel = vec![paint(style::STRONG, draw::title(position)), String::new()];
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
    let ultimate = position.as_ultimate();
    let sent_to = game.moves().last().map(|&mv| board_and_square::<G>(mv).1);
    let why = ultimate.and_then(|position| target_remark(position, sent_to));
    let dead = position.is_dead_draw().then(|| format!("{DEAD_DRAW} Type draw to end the game."));

    let mut header = format!("Player {} move:", player(game, position.side_to_move()));
    if let Some(board) = ultimate.and_then(Ultimate::target) {
        header += &format!(" only valid board is Board #{board}");
    }
    dead.into_iter().chain(why).chain([header]).collect::<Vec<_>>().join("\n")
}

/// Why a move is free, or is not although its board is won.
fn target_remark(position: &Ultimate, sent_to: Option<usize>) -> Option<String> {
    let is_won = |board| matches!(position.board(board), Some(BoardState::Won(_)));
    if let Some(board) = position.target() {
        let rule = "but it has room: the rule is that you must play there";
        return is_won(board).then(|| format!("Board {board} is already won, {rule}."));
    }
    let is_full = |board| {
        let mut squares = (0..9).filter_map(|square| UltimateMove::new(board, square));
        squares.all(|square| position.mark(square).is_some())
    };
    Some(match sent_to {
        Some(board) if is_full(board) => format!("Free move: board {board} is full."),
        Some(board) => format!("Free move: board {board} is already won."),
        None if position.occupied() == 0 => "Free move: the first move may go anywhere.".to_owned(),
        None => "Free move: this position names no board to play on.".to_owned(),
    })
}

/// `square 13`, or `40 (board 4, square 0)`.
pub fn square<G: Grid>(position: &G, mv: G::Move) -> String {
    let (board, square) = board_and_square::<G>(mv);
    match position.as_ultimate() {
        Some(_) => format!("{mv} (board {board}, square {square})"),
        None => format!("square {mv}"),
    }
}

/// The move that has just been played, if there is one.
pub fn last_move<G: Grid>(game: &Match<G>) -> Option<String> {
    let ([.., before, after], &mv) = (game.history().positions(), game.moves().last()?) else {
        return None;
    };
    let (side, board) = (before.side_to_move(), board_and_square::<G>(mv).0);
    let is_taken = |position: &G| {
        position.as_ultimate().and_then(|boards| boards.board(board)) == Some(BoardState::Won(side))
    };
    let taken = if is_taken(after) && !is_taken(before) { " and takes the board" } else { "" };
    Some(format!("{} plays {}{taken}.", player(game, side), square(before, mv)))
}

pub fn ending<G: Grid>(game: &Match<G>, ending: Ending) -> String {
    let result = match ending.outcome() {
        Outcome::Draw => "The game is a draw.".to_owned(),
        Outcome::Win(side) => {
            let by_count =
                matches!(ending, Ending::Played(_)) && game.position().winning_line().is_none();
            let how = if by_count { " with more boards" } else { "" };
            format!("Player {} wins{how}!", player(game, side))
        }
    };
    let result = paint(style::STRONG, result);
    match ending {
        Ending::Resigned(side) => format!("Player {} resigns.\n{result}", player(game, side)),
        Ending::Forfeited(side) => format!("Player {} forfeits.\n{result}", player(game, side)),
        _ => result,
    }
}

pub fn score<G: Game>(game: &Match<G>) -> String {
    let wins = |seat: &Seat<G>| format!("{} {}", seat.name(), seat.wins());
    let [first, second] = game.seats().each_ref().map(wins);
    match game.draws() {
        0 => format!("Score: {first}, {second}"),
        drawn => format!("Score: {first}, {second}, drawn {drawn}"),
    }
}

/// Only meaningful in Ultimate, whose moves are indexed as 9 × board + square.
fn board_and_square<G: Game>(mv: G::Move) -> (usize, usize) {
    (G::move_index(mv) / 9, G::move_index(mv) % 9)
}
