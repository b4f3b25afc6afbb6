//! Everything to draw, as plain data. A front end decides only where things go and how they look.
//!
//! A control carries the [`Action`] to send when it is used, so a front end never needs to know
//! what that means.

mod board;
mod chances;
mod item;
mod layers;
mod openings;
mod qr_code;

pub use board::{Board, Cell, SmallBoard, Square, SquareScore};
pub use chances::Chances;
pub use item::{
    Button, Choice, Field, Graph, GraphPoint, Item, Look, MoveChip, Picture, Row, SeatCard,
    Standings, Tone,
};
pub use layers::{Area, Ghost, Layers};
use ninefold::Side;
pub use openings::{OpeningRow, OpeningRows};
pub use qr_code::QrCode;

use crate::words::Message;
use crate::{Action, Theme};

/// All that is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// `None` follows the system.
    pub theme: Option<Theme>,
    /// Whether the person has turned the animations off.
    pub is_still: bool,
    /// The bar along the top.
    pub toolbar: Toolbar,
    /// What lies below it.
    pub screen: Screen,
    /// What lies over both, and waits for an answer.
    pub dialog: Option<Dialog>,
    /// A message that floats at the top.
    pub notice: Option<Notice>,
    /// Where a browser should say that it is.
    pub address: Address,
}

/// What a browser's address bar and history need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// With its `#`, or empty. [`Event::Followed`](crate::Event::Followed) leads back here by it.
    pub fragment: String,
    /// What the history's entry must remember, such as which game it is about.
    pub state: String,
    /// Changes when the person goes to another screen or game, which makes a new entry in the
    /// history. It stays the same from move to move, and when a link is followed.
    pub visit: u64,
}

/// The bar along the top.
#[derive(Clone, Debug, PartialEq)]
pub struct Toolbar {
    /// Empty on the start screen, which has the name of the program in its place.
    pub title: String,
    /// The rules' name, and a sentence on them.
    pub rules: Option<(String, String)>,
    /// The most used first. A narrow screen shows only the first few, since the menu has the rest.
    pub buttons: Vec<Button>,
    /// Opens the menu. It is always in sight.
    pub menu: Button,
}

impl Toolbar {
    /// The most buttons that it has beside the menu's.
    pub(crate) const MOST_BUTTONS: usize = 5;
}

/// What fills the window.
#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    /// The first screen.
    Start(Box<Start>),
    /// Choosing a game, its rules and its players.
    Options(Box<Options>),
    /// A board, with a panel beside or below it.
    Table(Box<Table>),
    /// One column that scrolls, such as the list of lessons.
    List(Vec<Item>),
    /// A wide column and a narrow one, for a projector.
    Columns([Vec<Item>; 2]),
}

/// The start screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Start {
    /// A picture of the open game, or else of the game that one tap starts.
    pub board: Board,
    /// The main action, which is also that of Enter and of a click on the picture.
    pub action: Action,
    /// Beside or below the picture.
    pub items: Vec<Item>,
}

/// The options of a new match.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// The games to choose from, each with a picture of its board.
    pub games: Vec<(Choice, Board)>,
    /// Two cards: the rules or the deal, and the players.
    pub cards: [Vec<Item>; 2],
    /// Always in sight. It starts the game, as Enter does.
    pub play: Button,
}

/// A screen with a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// The words above the board.
    pub status: Status,
    /// The board.
    pub board: Board,
    /// The evaluation bar. Its room stays free without it, so that the board never shifts.
    pub chance: Option<Chances>,
    /// The panel, with what matters most first. The rest may have to be scrolled to.
    pub panel: Vec<Item>,
    /// The list of moves, which takes the room that is left.
    pub moves: Option<Moves>,
}

/// The two lines above the board. Screen readers announce them when they change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    /// Whose mark stands beside them. `None` is the sign of a draw.
    pub side: Option<Side>,
    /// The first line.
    pub headline: String,
    /// The second, which may need two lines on a phone.
    pub detail: String,
    /// Whether the detail says why a square was refused.
    pub refused: bool,
    /// Whether the engine is being waited for.
    pub thinking: bool,
    /// Whether the lines tell how the game has ended. `side` is then its winner.
    pub is_result: bool,
}

/// The moves of a game, X's on the left and O's on the right.
#[derive(Clone, Debug, PartialEq)]
pub struct Moves {
    /// In the order of play.
    pub moves: Vec<MoveChip>,
    /// To the start, back, on, and to the end. They stay in sight.
    pub buttons: Vec<Button>,
}

/// What lies over the screen. Esc, or a click beside it, is [`Action::CloseDialog`].
#[derive(Clone, Debug, PartialEq)]
pub struct Dialog {
    /// Its heading.
    pub title: String,
    /// The width that it would like, in points.
    pub width: f32,
    /// The part that scrolls.
    pub items: Vec<Item>,
    /// Its last row.
    pub buttons: Vec<Button>,
}

/// A message that floats at the top.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// One or two lines.
    pub text: String,
    /// A problem has a button that closes it. Good news goes away by itself.
    pub close: Option<Button>,
}

impl Status {
    pub(crate) fn new(side: impl Into<Option<Side>>, lines: Message) -> Status {
        Status {
            side: side.into(),
            headline: lines.text,
            detail: lines.detail,
            ..Status::default()
        }
    }
}

impl Screen {
    /// The board that takes clicks and keys, if this screen has one.
    pub fn board(&self) -> Option<&Board> {
        match self {
            Screen::Table(table) => Some(&table.board),
            _ => None,
        }
    }

    /// What Enter does while no control has the focus.
    pub fn default_action(&self) -> Option<Action> {
        match self {
            Screen::Start(start) => Some(start.action.clone()),
            Screen::Options(options) => Some(options.play.action.clone()),
            _ => None,
        }
    }
}
