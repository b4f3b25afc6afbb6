//! Ctrl-C as a way to end a search and still get its answer.

use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use ninefold::{Limits, StopHandle};
use signal_hook::consts::SIGINT;
use signal_hook::low_level::emulate_default_handler;

use super::status_line;

/// The search that the next Ctrl-C ends.
static SEARCH: Mutex<Option<StopHandle>> = Mutex::new(None);

/// During a search, the first Ctrl-C ends the search. At any other time it ends the program.
#[derive(Default)]
pub struct Interrupt {
    stop: StopHandle,
}

impl Interrupt {
    /// Runs `search` with limits that Ctrl-C also ends.
    pub fn during<T>(&self, limits: Limits, search: impl FnOnce(&Limits) -> T) -> T {
        *current_search() = Some(self.stop.clone());
        listen();
        let result = search(&limits.stop_on(&self.stop));
        *current_search() = None;
        result
    }

    pub fn happened(&self) -> bool {
        self.stop.is_stopped()
    }
}

/// From now on, Ctrl-C ends a search, and leaves no status line behind.
pub fn listen() {
    static HANDLER: Once = Once::new();
    // Without a handler Ctrl-C only ends the program, which is no reason to refuse the work.
    HANDLER.call_once(|| drop(ctrlc::set_handler(on_ctrl_c)));
}

fn on_ctrl_c() {
    if let Some(search) = current_search().take() {
        return search.stop();
    }
    let _no_more_drawing = status_line::close();
    // By the signal and not by a status, so that a shell's loop around the program ends too.
    let _ = emulate_default_handler(SIGINT);
}

fn current_search() -> MutexGuard<'static, Option<StopHandle>> {
    SEARCH.lock().unwrap_or_else(PoisonError::into_inner)
}
