//! What passes between the view and the app: what the user asks for, and what they are asked.

use std::path::PathBuf;

use crate::model::{Command, Paste, Reading};

/// Something that the user asks for.
pub enum Action {
    /// For the game that is shown.
    Game(Command),
    ShowStart,
    ShowGame,
    StartMatch,
    ShowHelp,
    SwitchTheme,
    SwitchAnalysis,
    CopyPosition,
    /// Its text comes back as a `Paste`.
    AskClipboard,
    Paste(String),
    ChooseFile(Purpose),
    Open(PathBuf),
    /// Asks before it replaces another file.
    Save(PathBuf),
    Overwrite(PathBuf),
    /// Replaces the game.
    Load(Reading),
    /// Tells the user why their input was not taken.
    Refuse(String),
    CloseDialog,
    CloseNotice,
}

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        Action::Game(command)
    }
}

/// Why a file is being chosen.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    Save,
}

impl Purpose {
    pub fn title(self) -> &'static str {
        match self {
            Purpose::Open => "Open a game",
            Purpose::Save => "Save the game",
        }
    }
}

/// What lies over the window and waits for an answer.
pub enum Dialog {
    Help(HelpPage),
    /// `at_stake` is whether loading it would replace an unsaved game.
    Paste {
        paste: Paste,
        at_stake: bool,
    },
    /// Stands in for the system's file dialog.
    Path {
        purpose: Purpose,
        path: String,
        error: Option<String>,
    },
    ConfirmOverwrite(PathBuf),
    ConfirmLoad(Reading),
}

#[derive(Clone, Copy, PartialEq)]
pub enum HelpPage {
    Ultimate,
    Five,
    Keys,
}

/// A message at the top of the window.
pub struct Notice {
    pub text: String,
    /// When it goes away by itself. A problem stays until it is closed.
    pub until: Option<f64>,
}
