//! The desktop around the window.

pub mod picker;

use eframe::egui::ViewportBuilder;

use crate::{App, Launch, view};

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
        .with_min_inner_size([560.0, 480.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native(
        "Ninefold",
        options,
        Box::new(|cc| Ok(Box::new(App::new(&cc.egui_ctx, launch)))),
    )
}
