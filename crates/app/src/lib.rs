//! What a person sees and can do in Ninefold, for all of its front ends.
//!
//! A front end sends the [`App`] each [`Event`], carries out the [`Effect`]s that come back, and
//! draws its [`View`](view::View). It lends the app a [`Storage`]: the app itself has no I/O, thread
//! or clock. The terminal keeps its own dialogue, and takes only the [`words`] and the [`defaults`].
//!
//! ```
//! use ninefold_app::{Action, App, Launch};
//! use std::time::Duration;
//!
//! let (mut app, _effects) = App::new(Launch::default(), Duration::ZERO);
//! app.update(Action::StartMatch.into(), Duration::ZERO);
//! let view = app.view();
//! assert_eq!(view.screen.board().map(|board| board.squares().count()), Some(81));
//! ```

#![deny(missing_docs)]

mod action;
mod adviser;
mod app;
pub mod assets;
mod click;
mod cursor;
pub mod defaults;
mod event;
mod explanation;
mod explorer;
pub mod keys;
mod learning;
mod library;
pub mod look;
mod mode;
mod online;
mod paste;
mod place;
mod progress;
mod records;
mod scene;
mod screen;
mod settings;
mod storage;
pub mod view;
pub mod words;
pub mod work;

pub use action::{Action, FieldId, HelpPage, Opponent, Page, PuzzleChoice, Reading, Setting};
pub use app::App;
pub use click::Click;
pub use event::{Effect, Event, Launch};
pub use learning::Learning;
pub use mode::action::*;
pub use online::{Export, FormChoice, Network, OnlineAction, Received, Route, SeatOwner};
pub use records::learner;
pub use settings::{Speed, Theme};
pub use storage::Storage;
