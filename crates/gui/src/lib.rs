//! Ninefold's desktop window. It is a library only so that its tests can drive it.
//!
//! All that a person sees and can do is in [`ninefold_app`]. `view` paints that and answers with
//! actions, and `system` carries out its effects: on threads, in files and in the desktop's dialogs.

mod desktop;
mod system;
mod view;

pub use desktop::{Desktop, Launch};
pub use system::{attach_console, report_failure, run};
