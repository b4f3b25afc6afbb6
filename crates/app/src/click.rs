//! Telling the second half of a double click from a click that was meant.

use std::time::Duration;

use crate::{Action, AnalysisAction, Browse, ModeAction, PlayAction};

/// The two halves of a double click or tap are at most this far apart in time, and in points.
const INTERVAL: Duration = Duration::from_millis(500);
const REACH: f32 = 30.0;

/// A click of a mouse, or a tap of a finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Click {
    /// Where it was, in points from the top left of the window.
    pub at: (f32, f32),
    /// When it was made, by any steady clock. A busy device may report it much later.
    pub time: Duration,
}

/// The last click that counted, and what it asked for.
#[derive(Default)]
pub(crate) struct Clicks(Option<(Click, Action)>);

/// What a click is, given the one before it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    Meant,
    /// A square's second click. It counts, but is not worth a complaint.
    Doubled,
    /// It has landed on whatever the first click left under the pointer.
    Stray,
}

impl Clicks {
    pub fn judge(&mut self, click: Click, action: &Action) -> Verdict {
        let verdict = match self.0.as_ref().filter(|(first, _)| is_double(*first, click)) {
            None => Verdict::Meant,
            Some((_, first @ Action::Choose(_))) if first == action => Verdict::Doubled,
            Some((_, first)) if comes_in_runs(first, action) => Verdict::Meant,
            Some(_) => return Verdict::Stray,
        };
        self.0 = Some((click, action.clone()));
        verdict
    }
}

fn is_double(first: Click, second: Click) -> bool {
    let distance = (second.at.0 - first.at.0).hypot(second.at.1 - first.at.1);
    distance <= REACH && second.time.saturating_sub(first.time) < INTERVAL
}

/// Whether people ask for these two in quick succession, at one place, on purpose.
fn comes_in_runs(first: &Action, second: &Action) -> bool {
    match (first, second) {
        (Action::Choose(_), Action::Choose(_)) | (Action::Scroll(_), Action::Scroll(_)) => true,
        (Action::Mode(action), _) if first == second => matches!(
            action,
            ModeAction::Browse(Browse::By(_))
                | ModeAction::Play(PlayAction::Undo | PlayAction::Redo | PlayAction::Step)
                | ModeAction::Analysis(AnalysisAction::Undo)
        ),
        _ => false,
    }
}
