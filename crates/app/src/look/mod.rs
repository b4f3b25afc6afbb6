//! What makes the window and the page look like one product: colours, icons and the emblem.

mod emblem;
mod icon;
mod palette;

pub use emblem::{EMBLEM, emblem_pixels};
pub use icon::{Icon, Stroke, arc};
pub use palette::{DARK, LIGHT, Palette};
