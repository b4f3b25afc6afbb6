//! A line that moves while the user waits.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{interrupt, status_line};

const TICK: Duration = Duration::from_millis(100);

/// A line on standard error, if that is a terminal. It is wiped when it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    /// A spinner, the time so far and a message.
    pub fn spinner(message: String) -> Progress {
        Progress::start("{spinner} {elapsed} {msg}", message)
    }

    /// A bar that fills as [`advance`](Progress::advance) is called.
    pub fn bar(message: String) -> Progress {
        Progress::start("{spinner} {msg} {bar:30} {pos}/{len}", message)
    }

    pub fn set_message(&self, message: String) {
        self.0.set_message(message);
    }

    pub fn advance(&self, done: usize, total: usize) {
        self.0.update(|state| {
            state.set_len(total as u64);
            state.set_pos(done as u64);
        });
    }

    fn start(template: &str, message: String) -> Progress {
        let style = ProgressStyle::with_template(template).expect("the templates are constants");
        let bar =
            ProgressBar::hidden().with_style(style.tick_chars("|/-\\ ")).with_message(message);
        if let Some(line) = status_line::open() {
            interrupt::listen();
            bar.set_draw_target(line);
            bar.enable_steady_tick(TICK);
        }
        Progress(bar.with_finish(ProgressFinish::AndClear))
    }
}

/// A number of positions as people read it: `412 nodes`, `35,200 nodes`.
pub fn nodes(count: u64) -> String {
    format!("{} node{}", indicatif::HumanCount(count), if count == 1 { "" } else { "s" })
}
