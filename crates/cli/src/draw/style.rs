//! The colours. They are the terminal's own, so they suit light and dark backgrounds.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use ninefold::Side;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const BEST: Style = AnsiColor::Green.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub const ERROR: Style = AnsiColor::Red.on_default().bold();

pub fn side(side: Side) -> Style {
    match side {
        Side::X => AnsiColor::Red.on_default().bold(),
        Side::O => AnsiColor::Cyan.on_default().bold(),
    }
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// `X` or `O`, in its colour.
pub fn mark(mark: Side) -> String {
    paint(side(mark), mark)
}
