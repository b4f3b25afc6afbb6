//! The few words that only a browser needs. All others are the app's.

pub const NOT_COPIED: &str = "The browser did not let the page copy the text.";
pub const WORKER_NOT_STARTED: &str = "its worker did not start";

pub fn unreadable(file: &str, cause: &str) -> String {
    format!("Cannot read {file}: {cause}")
}
