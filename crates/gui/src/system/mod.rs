//! The desktop around the window.

mod clipboard;
pub mod fonts;
pub mod picker;

use eframe::egui::{Context, FullOutput, RawInput, Ui, ViewportBuilder};

use crate::{App, Launch, view};
use clipboard::Clipboard;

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
    let options = eframe::NativeOptions {
        viewport,
        clipboard_shortcuts: false,
        system_font_fallback: false,
        ..Default::default()
    };
    let open = |ctx: &Context| Window { app: App::new(ctx, launch), clipboard: Default::default() };
    eframe::run_native("Ninefold", options, Box::new(|cc| Ok(Box::new(open(&cc.egui_ctx)))))
}

struct Window {
    app: App,
    clipboard: Clipboard,
}

impl eframe::App for Window {
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.clipboard.read(input);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.app.ui(ui, frame);
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        self.clipboard.write(output);
        if self.clipboard.owes_paste() {
            ctx.request_repaint();
        }
    }
}
