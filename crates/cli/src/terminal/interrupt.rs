//! Ctrl-C as a way to end a search and still get its answer.

use std::process;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ninefold::{Limits, StopHandle};

/// What shells report for a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

/// During a search, the first Ctrl-C ends the search. At any other time it ends the program.
pub struct Interrupt {
    stop: StopHandle,
    searching: Arc<AtomicBool>,
}

impl Interrupt {
    pub fn catch() -> Interrupt {
        let interrupt = Interrupt { stop: StopHandle::new(), searching: Arc::default() };
        let (stop, searching) = (interrupt.stop.clone(), Arc::clone(&interrupt.searching));
        // Without a handler Ctrl-C only ends the program, which is no reason to refuse the search.
        let _ = ctrlc::set_handler(move || {
            if stop.is_stopped() || !searching.load(Ordering::Relaxed) {
                process::exit(INTERRUPTED);
            }
            stop.stop();
        });
        interrupt
    }

    /// Runs `search` with limits that Ctrl-C also ends.
    pub fn during<T>(&self, limits: Limits, search: impl FnOnce(&Limits) -> T) -> T {
        self.searching.store(true, Ordering::Relaxed);
        let result = search(&limits.stop_on(&self.stop));
        self.searching.store(false, Ordering::Relaxed);
        result
    }

    pub fn happened(&self) -> bool {
        self.stop.is_stopped()
    }
}
