//! What a person can ask for.

use ninefold::{GameId, GameKind, Level, Notation, Role, Rules, Side, TimeControl};
use ninefold_lessons::{Lesson, PuzzleId, PuzzleSet, PuzzleTheme};

use crate::view::Cell;
use crate::{ModeAction, OnlineAction, Speed, Theme};

/// Something that a person asks for. One that does not apply does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Clicks a square.
    Choose(Cell),
    /// Clicks the square under the keyboard's cursor.
    ChooseAtCursor,
    /// Points at a square without choosing it, or at none.
    Point(Option<Cell>),
    /// Moves the keyboard's cursor this many rows down and columns to the right.
    Steer(isize, isize),
    /// Types a digit of a square's number.
    Digit(char),
    /// Changes what a field holds.
    Type(FieldId, String),
    /// For what is being done on the board.
    Mode(ModeAction),
    /// Leaves that for what lies below it.
    CloseMode,
    /// For what needs a server.
    Online(OnlineAction),
    /// Goes to a screen without a board.
    Show(Page),
    /// Goes back to the game.
    ShowGame,
    /// Starts a match as the options have it.
    StartMatch,
    /// Starts a match of the person against a level, in this game and under these rules.
    Challenge(GameKind, Option<Rules>, Level),
    /// Poses the next of the person's mistakes that is due.
    Practise,
    /// Starts one against this opponent, whoever the options name.
    Play(Opponent),
    /// Changes a setting.
    Set(Setting),
    /// Opens the picker of languages.
    ChooseLanguage,
    /// Changes to the language with this tag, or to that of the browser or the system.
    SetLanguage(Option<&'static str>),
    /// Opens the toolbar's menu.
    Menu,
    /// Turns the scores on the board on or off.
    SwitchScores,
    /// Asks for a good move.
    Hint,
    /// Opens the help at this page, or at that of the game in view.
    Help(Option<HelpPage>),
    /// Puts the position that is shown on the clipboard.
    CopyPosition,
    /// Shows the link to what is shown.
    Share,
    /// Puts that link on the clipboard.
    CopyLink,
    /// Asks for the clipboard's text.
    AskClipboard,
    /// Shows what a text holds, and offers to load it.
    Paste(String),
    /// Changes how the pasted text is read.
    Read(Reading),
    /// Chooses a file to open.
    Open,
    /// Chooses a file to save in.
    Save,
    /// Picks one of the games of a file, counted from 0.
    Pick(usize),
    /// Shows a long list from this entry on.
    Scroll(usize),
    /// Opens a game of the library.
    OpenGame(GameId),
    /// Saves one as a file.
    ExportGame(GameId),
    /// Deletes one, after asking.
    DeleteGame(GameId),
    /// Saves them all in one file of saved games.
    ExportAll,
    /// Saves all that is stored in one file, which [`Action::Open`] restores.
    BackUp,
    /// Opens the analysis board at the game that is shown, or else where it was left.
    Explore,
    /// Has the analysis board show the openings, or else the best lines.
    Explorer(bool),
    /// Opens the analysis board with the openings, after this many moves of the game that is shown.
    ExploreOpening(usize),
    /// Analyses the moves that are on the board under other rules, as far as they are legal there.
    ExploreUnder(ninefold::Rules),
    /// Begins a lesson.
    Lesson(&'static Lesson),
    /// Begins a puzzle.
    Puzzle(PuzzleId),
    /// Begins one that is still to be picked, or one with a theme to keep to.
    Puzzles(PuzzleChoice),
    /// Offers the themes of a set.
    PuzzleThemes(PuzzleSet),
    /// Goes ahead with what the dialog asks.
    Confirm,
    /// Closes the dialog, and changes nothing.
    CloseDialog,
    /// Closes the notice.
    CloseNotice,
}

/// Which puzzles to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleChoice {
    /// This one, and then those that suit the solver, of a theme or of any.
    One(PuzzleId, Option<PuzzleTheme>),
    /// The same from the first on.
    Suited(PuzzleSet, Option<PuzzleTheme>),
    /// Ever harder ones, until the first miss.
    Streak(PuzzleSet),
}

impl PuzzleChoice {
    pub(crate) fn set(self) -> PuzzleSet {
        match self {
            PuzzleChoice::One(id, _) => id.set(),
            PuzzleChoice::Suited(set, _) | PuzzleChoice::Streak(set) => set,
        }
    }
}

/// A screen without a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// The start screen.
    Start,
    /// Choosing a game, its rules and its players.
    Options,
    /// The list of lessons.
    Lessons,
    /// The kinds of puzzle.
    Puzzles,
    /// The library of games.
    Games,
    /// The person's ratings and mistakes.
    Progress,
}

/// Whom the start screen offers to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// The AI, at the level that was last chosen.
    Computer,
    /// Another person at this device.
    Friend,
}

/// A setting's new value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    /// The game to start.
    Game(GameKind),
    /// The rules of Ultimate.
    Rules(Rules),
    /// How many marks are dealt, or `None` for a random number.
    Marks(Option<usize>),
    /// Whether deals are fair.
    Fair(bool),
    /// Who plays a side.
    Role(Side, Role),
    /// The time control, or `None` for no clocks.
    Clock(Option<TimeControl>),
    /// How fast a game between AIs goes.
    Speed(Speed),
    /// The theme, or `None` for the system's.
    Theme(Option<Theme>),
    /// Whether the sounds are off.
    Muted(bool),
    /// Whether the animations are off.
    Still(bool),
}

impl From<Setting> for Action {
    fn from(setting: Setting) -> Action {
        Action::Set(setting)
    }
}

/// An answer that a pasted text may not hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// Its game.
    Game(GameKind),
    /// Its rules, or `None` for those that it implies.
    Rules(Option<Rules>),
    /// What its digits mean.
    Notation(Notation),
    /// The game, the rules and the notation of a reading in which all of it is legal.
    Whole(ninefold::Reading),
    /// Whether the AI takes the side that is not to move.
    AgainstAi(bool),
}

impl From<Reading> for Action {
    fn from(reading: Reading) -> Action {
        Action::Read(reading)
    }
}

/// A page of the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpPage {
    /// The rules of a game.
    Rules(GameKind),
    /// The keys.
    Keys,
}

/// Names a text field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FieldId {
    /// A player's name.
    Name(Side),
    /// The text to read.
    Paste,
    /// The address that links lead to.
    LinkBase,
    /// The comment on a move.
    Comment,
    /// The person's name online.
    OwnName,
    /// The name of a room to open.
    RoomName,
    /// The code of a room or a seat.
    Code,
}
