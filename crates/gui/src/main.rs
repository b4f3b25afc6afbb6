//! The `ninefold-gui` program.

#![cfg_attr(all(windows, not(debug_assertions)), windows_subsystem = "windows")]

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use ninefold_app::tr;
use ninefold_app::words::Languages;
use ninefold_gui::Launch;

/// A desktop window for Ultimate tic-tac-toe and four in a row on 5×5.
///
/// Your games and settings are kept for the next start. Press F1 in the window for the rules and
/// the keys.
#[derive(Parser)]
#[command(name = "ninefold-gui", version)]
struct Arguments {
    /// A saved game to open, or a link
    file: Option<PathBuf>,
}

fn main() -> ExitCode {
    ninefold_manuals::write_if_asked::<Arguments>();
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        if !ninefold_gui::attach_console() {
            ninefold_gui::report_failure(&error.to_string());
        }
        error.exit()
    });
    let languages = Languages::preferring(sys_locale::get_locales());
    // The app installs its own catalogue. This one is for a window that does not open.
    languages.best(None).built_in().install();
    let launch = Launch {
        languages,
        file: arguments.file,
        data_dir: ninefold_files::data_dir(),
        system_dialogs: true,
        has_speaker: true,
        seed: RandomState::new().hash_one(()),
    };
    let Err(error) = ninefold_gui::run(launch) else { return ExitCode::SUCCESS };
    ninefold_gui::report_failure(&match error {
        eframe::Error::WinitEventLoop(_) => tr!("no-display"),
        detail => tr!("no-window", detail),
    });
    ExitCode::FAILURE
}
