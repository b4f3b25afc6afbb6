//! Ninefold's desktop window. It is a library only so that its tests can drive it.
//!
//! `model` holds the state and knows nothing of egui. `view` paints that state and answers with
//! actions, which `app` carries out. `system` reaches the desktop around the window.

mod action;
mod app;
mod model;
mod system;
mod view;

pub use app::{App, Launch};
pub use system::run;
