//! The few words that only a browser needs. All others are the app's.

pub const NAME: &str = "Ninefold";
pub const MENU: &str = "More";
pub const BOARD: &str = "Board";
pub const PANEL: &str = "Controls";
pub const MOVES: &str = "Moves";
pub const GAMES: &str = "Game";
pub const HOLD_A_SQUARE: &str = "Hold a square to see where it leads.";
pub const NOT_COPIED: &str = "The browser did not let the page copy the text.";
pub const STORAGE_BLOCKED: &str = "the browser blocks this page's storage";
pub const STORAGE_FULL: &str = "the browser's storage is full";
pub const WORKER_NOT_STARTED: &str = "its worker did not start";

pub fn unreadable(file: &str, cause: &str) -> String {
    format!("Cannot read {file}: {cause}")
}
