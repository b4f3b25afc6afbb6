//! Ctrl-C, which ends a search with its answer so far, or else the program.

use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use ninefold::{Limits, StopHandle};
use signal_hook::consts::SIGINT;
use signal_hook::low_level::emulate_default_handler;

use super::{aside, progress};

/// The search that the next Ctrl-C ends.
static SEARCH: Mutex<Option<StopHandle>> = Mutex::new(None);

/// What is said when the program ends, by Ctrl-C too.
static FAREWELL: Mutex<Option<String>> = Mutex::new(None);

/// During a search, the first Ctrl-C ends the search. At any other time it ends the program.
#[derive(Default)]
pub struct Interrupt {
    stop: StopHandle,
}

impl Interrupt {
    /// Runs `search` with limits that Ctrl-C also ends.
    pub fn during<T>(&self, limits: Limits, search: impl FnOnce(&Limits) -> T) -> T {
        *lock(&SEARCH) = Some(self.stop.clone());
        listen();
        let result = search(&limits.stop_on(&self.stop));
        *lock(&SEARCH) = None;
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

pub fn set_farewell(text: Option<String>) {
    *lock(&FAREWELL) = text;
}

pub fn say_farewell() {
    let farewell = lock(&FAREWELL).take();
    farewell.into_iter().for_each(aside);
}

/// Ends the program as Ctrl-C does.
pub fn end_program() -> ! {
    let _no_more_drawing = progress::erase();
    say_farewell();
    // By the signal and not by a status, so that a shell's loop around the program ends too.
    let _ = emulate_default_handler(SIGINT);
    std::process::exit(130)
}

fn on_ctrl_c() {
    lock(&SEARCH).take().unwrap_or_else(|| end_program()).stop();
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
