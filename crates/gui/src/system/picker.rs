//! The system's dialog for choosing a file.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use eframe::egui::Context;
use ninefold_app::tr;
use rfd::FileDialog;

/// Where the desktop has no such dialog, `rfd` answers as if it had been cancelled, but sooner than
/// a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

/// Why a file is being chosen.
#[derive(Clone)]
pub enum Purpose {
    Open,
    /// To save this text.
    Save(String),
}

impl Purpose {
    pub fn title(&self) -> String {
        match self {
            Purpose::Open => tr!("open"),
            Purpose::Save(_) => tr!("save"),
        }
    }
}

pub enum Picked {
    File(PathBuf),
    Cancelled,
    NoDialog,
}

/// A dialog that is open. It waits on a thread of its own, so the window goes on drawing.
pub struct Picker {
    pub purpose: Purpose,
    answer: Receiver<Picked>,
}

impl Picker {
    pub fn open(ctx: &Context, purpose: Purpose, suggestion: &Path) -> Picker {
        let (sender, answer) = mpsc::channel();
        let dialog = FileDialog::new().set_title(purpose.title());
        let dialog = dialog.set_directory(suggestion.parent().unwrap_or(suggestion));
        let name = suggestion.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (ctx, is_open) = (ctx.clone(), matches!(purpose, Purpose::Open));
        thread::spawn(move || {
            let opened = Instant::now();
            let path =
                if is_open { dialog.pick_file() } else { dialog.set_file_name(name).save_file() };
            let picked = match path {
                Some(path) => Picked::File(path),
                None if opened.elapsed() < QUICKEST_CANCEL => Picked::NoDialog,
                None => Picked::Cancelled,
            };
            if sender.send(picked).is_ok() {
                ctx.request_repaint();
            }
        });
        Picker { purpose, answer }
    }

    pub fn answer(&self) -> Option<Picked> {
        self.answer.try_recv().ok()
    }
}
