//! Paints the state, and answers with what the user asks for. Only forms are changed in place.

mod board;
mod dialogs;
mod fonts;
mod game;
mod icons;
mod logo;
mod overlays;
mod samples;
mod shortcuts;
mod start;
mod theme;
mod toolbar;
mod widgets;

pub use board::Cursor;
pub use dialogs::show as dialog;
pub use game::show as game;
pub use logo::icon;
pub use overlays::show as overlays;
pub use shortcuts::read as shortcuts;
pub use start::show as start;
pub use theme::install as install_theme;
pub use toolbar::show as toolbar;
