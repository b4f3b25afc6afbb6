//! The few kinds of thing that panels, dialogs and lists are made of.

use ninefold::{Clock, Side};

use super::{Board, OpeningRows, QrCode};
use crate::look::Icon;
use crate::words::{self, Message};
use crate::{Action, FieldId, msg, tr};

/// One thing in a column. Each takes the column's whole width.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// A heading, with a button at its end that closes what it heads.
    Heading(String, Button),
    /// The small title of a group of controls.
    Caption(String),
    /// Text that wraps. It may hold line ends.
    Text(String, Tone),
    /// A heading and a text on a tinted ground. Screen readers announce it when it changes.
    Card(String, String, Tone),
    /// Buttons that share the width.
    Buttons(Vec<Button>),
    /// A row of short choices, and its name for screen readers.
    Segments(String, Vec<Choice>),
    /// A column of choices, each with its detail, and its name for screen readers.
    Options(String, Vec<Choice>),
    /// Something that is on or off.
    Switch(Choice),
    /// A text to type.
    Field(Field),
    /// The two players. They may stand side by side.
    Seats([SeatCard; 2]),
    /// A bar, with a label and the share that is done.
    Progress(String, f32),
    /// The winning chances over a whole game, or a rating over many.
    Graph(Graph),
    /// A label, and then moves that flow as words do.
    Line(String, Vec<MoveChip>),
    /// The moves of the opening explorer.
    Openings(OpeningRows),
    /// Pictures of boards, side by side where there is room. One alone has its words beside it.
    Pictures(Vec<Picture>),
    /// A table of terms and their meanings.
    Terms(Vec<(String, String)>),
    /// One entry of a list.
    Row(Row),
    /// A link for a phone's camera. Only a screen that needs a server has one.
    QrCode(QrCode),
    /// The members of a room, likewise.
    Standings(Standings),
}

/// What a colour means. No colour says what a word or a shape does not say too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Ordinary text.
    Plain,
    /// A quiet explanation.
    Muted,
    /// Right, best or suggested.
    Good,
    /// An inaccuracy, or a square that is pointed out.
    Doubtful,
    /// A mistake.
    Poor,
    /// A blunder, a loss or an error.
    Bad,
}

/// How a [`Button`] looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// The label, after its icon if it has one.
    Plain,
    /// The same, as the thing to do next.
    Primary,
    /// Only the icon, with the label as its tooltip.
    Bare,
    /// The icon above the label.
    Stacked,
    /// The same with no frame, as in the toolbar.
    Tool,
    /// The icon and the label with no frame, as a link.
    Link,
}

/// A button.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// Its words, and its id.
    pub label: Message,
    /// Its picture.
    pub icon: Option<Icon>,
    /// How it looks.
    pub look: Look,
    /// The key that does the same, for the tooltip.
    pub key: Option<&'static str>,
    /// Whether it can be pressed.
    pub enabled: bool,
    /// What it does.
    pub action: Action,
}

impl Button {
    pub(crate) fn new(label: Message, action: impl Into<Action>) -> Button {
        let action = action.into();
        Button { label, icon: None, look: Look::Plain, key: None, enabled: true, action }
    }

    pub(crate) fn primary(self) -> Button {
        Button { look: Look::Primary, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Button {
        Button { icon: Some(icon), ..self }
    }

    pub(crate) fn bare(self, icon: Icon) -> Button {
        Button { look: Look::Bare, ..self.icon(icon) }
    }

    pub(crate) fn stacked(self, icon: Icon) -> Button {
        Button { look: Look::Stacked, ..self.icon(icon) }
    }

    pub(crate) fn tool(self) -> Button {
        Button { look: Look::Tool, ..self }
    }

    pub(crate) fn link(self, icon: Icon) -> Button {
        Button { look: Look::Link, ..self.icon(icon) }
    }

    pub(crate) fn key(self, key: &'static str) -> Button {
        Button { key: Some(key), ..self }
    }

    /// The last row of a dialog that asks: Cancel, and `yes`, which goes ahead once it is `ready`.
    pub fn answers(yes: Message, ready: bool) -> Vec<Button> {
        let yes = Button::new(yes, Action::Confirm).primary().enabled(ready);
        vec![Button::new(msg!("cancel"), Action::CloseDialog), yes]
    }
}

/// One of several choices, or a switch.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// Its name, and perhaps a sentence on it.
    pub label: Message,
    /// Whether it is chosen, or on.
    pub chosen: bool,
    /// What a click does.
    pub action: Action,
}

impl Choice {
    pub(crate) fn new(label: Message, chosen: bool, action: impl Into<Action>) -> Choice {
        Choice { label, chosen, action: action.into() }
    }
}

/// A text field. Each change is an [`Action::Type`] with its id. The first one in a dialog takes
/// the focus.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// `None` if it is only there to be read and copied.
    pub id: Option<FieldId>,
    /// Its name for screen readers.
    pub name: Message,
    /// What it holds.
    pub text: String,
    /// What it shows while it is empty.
    pub hint: String,
    /// Its height, in lines. With more than one, Shift+Enter begins a new line.
    pub lines: usize,
    /// A mark that stands before it.
    pub side: Option<Side>,
    /// What Enter does.
    pub submit: Option<Action>,
}

impl Field {
    /// The most that a field holds. A browser takes seconds to lay out a megabyte.
    pub const MAX_BYTES: usize = 64 << 10;

    /// Of a longer text only the beginning is shown, and that cannot be changed.
    pub(crate) fn new(id: impl Into<Option<FieldId>>, name: Message, text: &str) -> Field {
        let (id, text) = if text.len() <= Field::MAX_BYTES {
            (id.into(), text.to_owned())
        } else {
            (None, format!("{}…", &text[..text.floor_char_boundary(Field::MAX_BYTES)]))
        };
        Field { id, name, text, hint: String::new(), lines: 1, side: None, submit: None }
    }
}

/// A player and their score.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatCard {
    /// Their mark.
    pub side: Side,
    /// Their name.
    pub name: String,
    /// `Human`, or `Computer, hard`.
    pub role: String,
    /// The time that they have left, such as `2:51`, if the game has clocks.
    pub clock: Option<String>,
    /// `None` in a game that does not count.
    pub wins: Option<u32>,
    /// Whether they are to move, or have won.
    pub active: bool,
    /// All that for screen readers.
    pub label: String,
}

impl SeatCard {
    /// The card of a player who is not to move.
    pub(crate) fn new(
        side: Side,
        name: String,
        role: String,
        wins: u32,
        clock: Option<Clock>,
    ) -> SeatCard {
        let label = tr!("seat", name, side, role, wins);
        let label = clock.map_or(label.clone(), |clock| tr!("seat-with-clock", label, clock));
        let clock = clock.map(|clock| clock.to_string());
        SeatCard { side, name, role, clock, wins: Some(wins), active: false, label }
    }
}

/// A table of members. The second column has their names, and the others have numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    /// The columns' headings.
    pub columns: Vec<String>,
    /// Each member's cells, and perhaps a button after them.
    pub rows: Vec<(Vec<String>, Option<Button>)>,
}

/// A curve through evenly spaced points.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// What screen readers say in its place.
    pub label: String,
    /// At least two.
    pub points: Vec<GraphPoint>,
    /// The index of the point that has a ring.
    pub shown: usize,
    /// Lines across it, each with its height and its name. `None` if the curve is X's winning
    /// chance: then X's share lies above the middle, and O's below it.
    pub guides: Option<Vec<(f64, String)>>,
}

/// One point of a [`Graph`].
#[derive(Clone, Debug, PartialEq)]
pub struct GraphPoint {
    /// From 0 to 1.
    pub height: f64,
    /// The colour of its dot, if the move that led to it was at fault.
    pub fault: Option<Tone>,
    /// Its tooltip.
    pub tip: String,
    /// What a click on it, or a drag over it, does.
    pub action: Option<Action>,
}

/// A move that can be clicked.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveChip {
    /// Its number in the game, from 1. A [`Item::Line`] does not show it.
    pub ply: usize,
    /// Who played it.
    pub side: Side,
    /// The square's number.
    pub name: String,
    /// A sign after it, such as `??`, and its colour.
    pub sign: Option<(String, Tone)>,
    /// Whether the board shows the position after it.
    pub shown: bool,
    /// All that for screen readers.
    pub label: Message,
    /// What a click does.
    pub action: Action,
}

/// A still picture of a board, with words.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// It is drawn with no numbers, and takes no input.
    pub board: Board,
    /// In bold.
    pub heading: String,
    /// Muted. It may hold line ends.
    pub text: String,
}

/// An entry of a list. A click anywhere on it but its buttons is its action.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// What stands before it, and its colour.
    pub icon: (Icon, Tone),
    /// A line in bold, and a muted one below it.
    pub label: Message,
    /// What a click does.
    pub action: Action,
    /// Small ones, at its end.
    pub buttons: Vec<Button>,
    /// Whether it is the thing to do next.
    pub is_primary: bool,
}

impl MoveChip {
    /// Adds to what a screen reader says of it.
    pub(crate) fn mention(&mut self, fact: String) {
        self.label.text = words::list([self.label.text.clone(), fact]);
    }
}

impl Row {
    pub(crate) fn new(label: Message, icon: (Icon, Tone), action: Action) -> Row {
        Row { icon, label, action, buttons: Vec::new(), is_primary: false }
    }
}

impl Item {
    /// The heading of a mode's panel, with the button that leaves the mode.
    pub(crate) fn heading(title: String, close: Message) -> Item {
        Item::Heading(title, Button::new(close, Action::CloseMode).bare(Icon::CLOSE))
    }

    pub(crate) fn line(name: Message, mut moves: Vec<MoveChip>) -> Item {
        moves.iter_mut().for_each(|it| it.label.id = format!("{}/{}", name.id, it.label.id));
        Item::Line(name.text, moves)
    }

    pub(crate) fn terms(terms: impl IntoIterator<Item = Message>) -> Item {
        Item::Terms(terms.into_iter().map(|term| (term.text, term.detail)).collect())
    }

    pub(crate) fn card(message: Message, tone: Tone) -> Item {
        Item::Card(message.text, message.detail, tone)
    }

    pub(crate) fn segments(name: Message, choices: impl IntoIterator<Item = Choice>) -> Item {
        Item::Segments(name.text, grouped(&name.id, choices))
    }

    pub(crate) fn options(name: Message, choices: impl IntoIterator<Item = Choice>) -> Item {
        Item::Options(name.text, grouped(&name.id, choices))
    }

    pub(crate) fn note(text: impl Into<String>) -> Item {
        Item::Text(text.into(), Tone::Muted)
    }

    pub(crate) fn caption(text: impl Into<String>) -> Item {
        Item::Caption(text.into())
    }
}

/// Two groups may offer the same choice, so its id begins with the group's: `speed/speed-fast`.
fn grouped(group: &str, choices: impl IntoIterator<Item = Choice>) -> Vec<Choice> {
    let mut choices = Vec::from_iter(choices);
    choices.iter_mut().for_each(|it| it.label.id = format!("{group}/{}", it.label.id));
    choices
}
