//! What makes the window and the page look like one product: colours, icons, the emblem and sounds.

mod emblem;
mod icon;
mod palette;
mod sound;

pub use emblem::{EMBLEM, emblem_pixels};
pub use icon::{Icon, Stroke, arc};
pub use palette::{DARK, LIGHT, Palette};
pub use sound::Sound;
