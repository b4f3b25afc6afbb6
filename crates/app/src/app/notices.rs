//! The message that floats at the top.

use std::time::Duration;

use crate::look::Icon;
use crate::view::{Button, Notice};
use crate::{Action, msg};

/// Good news is shown for this long, and for as long again for each hundred characters.
const NOTICE_TIME: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Notices {
    /// The last two, which stay until they are closed, or the person moves on.
    problems: Vec<String>,
    /// Whether the person has had them in sight. One that a step has just caused outlasts that step.
    are_seen: bool,
    /// The last problem that was the engine's.
    failure: String,
    /// Good news, and when it goes away.
    news: Option<(String, Duration)>,
}

impl Notices {
    pub fn tell(&mut self, news: String, now: Duration) {
        let until = now + NOTICE_TIME + NOTICE_TIME * news.len().min(1000) as u32 / 100;
        self.news = Some((news, until));
    }

    pub fn complain(&mut self, problem: &str) {
        self.problems = self.problems.pop().filter(|last| last != problem).into_iter().collect();
        self.problems.push(problem.to_owned());
        (self.news, self.are_seen) = (None, false);
    }

    /// Complains of the engine, in place of the last complaint of it.
    pub fn report_failure(&mut self, problem: &str) {
        let last = std::mem::replace(&mut self.failure, problem.to_owned());
        self.withdraw(&last);
        self.complain(problem);
    }

    /// Takes the problems to have been seen.
    pub fn age(&mut self) {
        self.are_seen = true;
    }

    /// Drops those, since the person has made a move or gone to another screen.
    pub fn move_on(&mut self) {
        self.problems.retain(|_| !self.are_seen);
    }

    /// Takes away a problem that has been solved.
    pub fn withdraw(&mut self, problem: &str) {
        self.problems.retain(|shown| shown != problem);
    }

    pub fn close(&mut self) {
        *self = Notices::default();
    }

    /// Drops old news, and says when the rest is due to go.
    pub fn expire(&mut self, now: Duration) -> Option<Duration> {
        self.news.take_if(|(_, until)| *until <= now);
        self.news.as_ref().map(|&(_, until)| until)
    }

    pub fn view(&self) -> Option<Notice> {
        let news = self.news.iter().map(|(text, _)| text);
        let lines: Vec<_> = self.problems.iter().chain(news).cloned().collect();
        let close =
            Button::new(msg!("close-notice"), Action::CloseNotice).bare(Icon::CLOSE).key("Esc");
        let close = (!self.problems.is_empty()).then_some(close);
        (!lines.is_empty()).then(|| Notice { text: lines.join("\n"), close })
    }
}
