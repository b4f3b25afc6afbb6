//! Going through a game with the engine's verdict on each move.

mod view;

use std::collections::BTreeSet;

use ninefold::{AnyRecord, Grid, History, Record, Review, ReviewedMove, Role, Side};
pub(super) use view::tone;

use super::{Context, Mode, Next, Play, Retry, moves};
use crate::place::Place;
use crate::progress::Mistake;
use crate::view::{Cell, Table};
use crate::work::{Answer, Request, Task};
use crate::{Browse, ModeAction, ReviewAction, learner, tr};

pub(super) struct Reviewing<G: Grid> {
    record: Record<G>,
    /// From 0 to 1, until there is a report.
    progress: f32,
    report: Option<Review<Cell>>,
    /// The number of the move that is shown. `None` is the summary, with the last position.
    focus: Option<usize>,
    /// Which of that move's two lines is on the board, and how many of the line's moves.
    line: Option<(usize, usize)>,
    /// The moves whose answer has been given away.
    revealed: BTreeSet<usize>,
}

impl<G: Grid> Reviewing<G> {
    pub fn new(record: Record<G>) -> Reviewing<G> {
        let revealed = BTreeSet::new();
        Reviewing { record, progress: 0.0, report: None, focus: None, line: None, revealed }
    }

    fn len(&self) -> usize {
        self.record.history().moves().len()
    }

    fn ply(&self) -> usize {
        self.focus.unwrap_or(self.len())
    }

    /// Who played the move with this number.
    fn side_of(&self, ply: usize) -> Side {
        self.record.history().positions()[ply - 1].side_to_move()
    }

    fn verdict(&self, ply: usize) -> Option<&ReviewedMove<Cell>> {
        self.report.as_ref()?.moves().get(ply.checked_sub(1)?)
    }

    /// The verdict on the move that is shown, if that was at fault.
    fn fault(&self) -> Option<&ReviewedMove<Cell>> {
        self.verdict(self.focus?).filter(|verdict| verdict.judgement().is_some())
    }

    /// A person gets the chance to find the better move before it is shown.
    fn is_secret(&self) -> bool {
        self.fault().is_some()
            && self.record.role(self.side_of(self.ply())) == Role::Human
            && !self.revealed.contains(&self.ply())
    }

    /// The move at fault after the one that is shown: all of the learner's, and then the others.
    fn next_fault(&self) -> Option<usize> {
        let is_fault = |&ply: &usize| self.verdict(ply).is_some_and(|it| it.judgement().is_some());
        let order = |ply: usize| (learner(&self.record) == Some(self.side_of(ply).other()), ply);
        let mut faults: Vec<_> = (1..=self.len()).filter(is_fault).map(order).collect();
        faults.sort_unstable();
        let here = if self.fault().is_some() {
            order(self.ply())
        } else {
            (false, self.focus.unwrap_or(0))
        };
        faults.iter().find(|&&fault| fault > here).or(faults.first()).map(|&(_, ply)| ply)
    }

    /// Line 0 is the one that punishes the fault, and line 1 that of the better move.
    fn moves_of(&self, line: usize) -> Option<&[Cell]> {
        self.fault().and_then(|fault| [fault.line(), fault.best_line()].get(line).copied())
    }

    /// The game up to the move that is shown, and then one of that move's lines.
    fn variation(&self, line: usize) -> Option<History<G>> {
        let before = moves::until(self.record.history(), self.ply().checked_sub(1)?);
        Some(moves::extended(before, self.moves_of(line)?))
    }

    /// The moves that lead to the position on the board.
    fn on_board(&self) -> History<G> {
        let line = self.line.and_then(|(line, moves)| Some((self.variation(line)?, moves)));
        match line {
            Some((variation, moves)) => moves::until(&variation, self.ply() - 1 + moves),
            None => moves::until(self.record.history(), self.ply()),
        }
    }

    /// Stepping back out of a line returns to the game.
    fn show_line(&mut self, line: usize, moves: usize) {
        let len = self.moves_of(line).map_or(0, <[_]>::len);
        self.line = Some((line, moves.min(len))).filter(|&(_, moves)| moves > 0);
    }

    fn go_to(&mut self, ply: Option<usize>) {
        (self.focus, self.line) = (ply.or(self.focus), None);
    }
}

impl<G: Grid> Mode for Reviewing<G> {
    fn table(&self, context: &Context) -> Table {
        view::table(self, context)
    }

    fn choose(&mut self, _: Cell, _: &Context) -> Result<Next, String> {
        Err(tr!("review-takes-no-move"))
    }

    fn act(&mut self, action: ModeAction, context: &Context) -> Next {
        let ModeAction::Review(action) = action else { return Next::Stay };
        match action {
            ReviewAction::Summary => (self.focus, self.line) = (None, None),
            ReviewAction::NextMistake => self.go_to(self.next_fault()),
            ReviewAction::Reveal => self.revealed.extend(self.focus),
            ReviewAction::Line(line, moves) => self.show_line(line, moves),
            ReviewAction::Retry => {
                let Some(fault) = self.fault() else { return Next::Stay };
                let before = moves::until(self.record.history(), self.ply() - 1);
                return Next::Open(Box::new(Retry::new(self.record.clone(), before, fault)));
            }
            ReviewAction::TryFromHere => {
                return Next::Open(Box::new(Play::trial(&self.record, self.on_board(), context)));
            }
        }
        Next::Stay
    }

    fn browse(&mut self, browse: Browse) {
        match (browse, self.line) {
            (Browse::By(_), Some((line, moves))) => {
                self.show_line(line, browse.target(moves, usize::MAX))
            }
            _ => self.go_to(Some(browse.target(self.ply(), self.len()))),
        }
    }

    fn bookmark(&self) -> Option<usize> {
        self.focus
    }

    fn record(&self) -> AnyRecord {
        self.record.clone().into()
    }

    fn shown(&self) -> AnyRecord {
        Record::new(self.on_board()).into()
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Review)
    }

    fn request(&self, _: &Context) -> Option<Request> {
        self.report.is_none().then(|| Task::Review.about(self.record.history().clone()))
    }

    fn answer(&mut self, answer: Answer, _: &Context) -> Next {
        match answer {
            Answer::Progress(share) => self.progress = share,
            Answer::Review(report) => {
                let moments = Side::BOTH.map(|side| report.deciding_moments(side)).concat();
                let clear =
                    moments.into_iter().filter(|&it| Mistake::is_clear(&report.moves()[it]));
                let positions = self.record.history().positions();
                let mistakes =
                    clear.map(|it| Mistake::new(&positions[it], &report.moves()[it])).collect();
                self.report = Some(report);
                return Next::Reviewed(mistakes);
            }
            _ => {}
        }
        Next::Stay
    }
}
