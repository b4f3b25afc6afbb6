//! The desktop around the window.

mod console;
pub mod files;
pub mod lanes;
mod picker;
pub mod speaker;
pub mod store;

use eframe::egui::ViewportBuilder;

pub use self::console::attach_console;
use crate::{Desktop, Launch, view};

/// Opens the window, and returns when it is closed.
///
/// # Errors
///
/// If there is no display, or it cannot draw.
pub fn run(launch: Launch) -> eframe::Result {
    let viewport = ViewportBuilder::default()
        .with_app_id("ninefold")
        .with_icon(view::icon())
        .with_inner_size([1040.0, 740.0])
        .with_min_inner_size([500.0, 480.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native(
        "Ninefold",
        options,
        Box::new(|cc| Ok(Box::new(Desktop::new(&cc.egui_ctx, launch)))),
    )
}

/// Says why the window cannot be opened. Started by its icon on Windows, it has no console to say
/// it in.
pub fn report_failure(message: &str) {
    if !attach_console() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Ninefold").set_description(message).show();
    } else {
        eprintln!("{message}");
    }
}
