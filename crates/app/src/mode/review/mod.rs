//! Going through a game with the engine's verdicts: a player's few key moves, or all moves.

mod keys;
mod verdict;
mod view;

use ninefold::{AnyRecord, Grid, History, Merit, Record, Review, ReviewedMove, Rules, Side};
pub(super) use verdict::{show_fault, show_replies, tone};

use self::keys::Keys;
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
    /// What speaks for the best move in each position.
    merits: Vec<Option<Merit>>,
    /// The player whom it is for.
    side: Side,
    keys: Keys,
    /// Whether all moves are offered, and not only the key ones.
    is_whole: bool,
    /// The number of the move that is shown. `None` is the summary, with the last position.
    focus: Option<usize>,
    /// Whether the board shows the better move in place of a fault.
    is_revealed: bool,
    /// Which of a fault's two lines is on the board, and how many of the line's moves.
    line: Option<(usize, usize)>,
}

impl<G: Grid> Reviewing<G> {
    /// It is for the one person in the game, or else for the loser.
    pub fn new(record: Record<G>) -> Reviewing<G> {
        let loser = record.ending().and_then(|ending| ending.outcome().winner()).map(Side::other);
        Reviewing {
            side: learner(&record).or(loser).unwrap_or(Side::X),
            record,
            progress: 0.0,
            report: None,
            merits: Vec::new(),
            keys: Keys::default(),
            is_whole: false,
            focus: None,
            is_revealed: false,
            line: None,
        }
    }

    fn len(&self) -> usize {
        self.record.history().moves().len()
    }

    fn ply(&self) -> usize {
        self.focus.unwrap_or(self.len())
    }

    /// The position in which the move with this number was played.
    fn before(&self, ply: usize) -> &G {
        &self.record.history().positions()[ply - 1]
    }

    fn verdict(&self, ply: usize) -> Option<&ReviewedMove<Cell>> {
        self.report.as_ref()?.moves().get(ply.checked_sub(1)?)
    }

    /// The verdict on the move that is shown, if that was at fault.
    fn fault(&self) -> Option<&ReviewedMove<Cell>> {
        self.verdict(self.focus?).filter(|verdict| verdict.judgement().is_some())
    }

    /// Whether the better move is on the board. It is part of the reason if the fault missed it.
    fn shows_better(&self) -> bool {
        let reason = self.fault().and_then(ReviewedMove::reason);
        self.is_revealed || reason.is_some_and(|reason| reason.kind().is_miss())
    }

    /// The key move after the one that is shown or, among all moves, the next at fault: first the
    /// player's own, and then the other side's.
    fn next(&self) -> Option<usize> {
        if !self.is_whole {
            return self.keys.all().skip_while(|&ply| Some(ply) != self.focus).nth(1);
        }
        let is_fault = |&ply: &usize| self.verdict(ply).is_some_and(|it| it.judgement().is_some());
        let order = |ply: usize| (self.before(ply).side_to_move() != self.side, ply);
        let faults = || (1..=self.len()).filter(is_fault).map(order);
        let here = self.fault().map_or((false, self.focus.unwrap_or(0)), |_| order(self.ply()));
        faults().filter(|&fault| fault > here).min().or(faults().min()).map(|(_, ply)| ply)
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
            None => {
                moves::until(self.record.history(), self.ply() - usize::from(self.shows_better()))
            }
        }
    }

    /// Stepping back out of a line returns to the game.
    fn show_line(&mut self, line: usize, moves: usize) {
        let len = self.moves_of(line).map_or(0, <[_]>::len);
        self.line = Some((line, moves.min(len))).filter(|&(_, moves)| moves > 0);
    }

    fn go_to(&mut self, focus: Option<usize>) {
        (self.focus, self.line, self.is_revealed) = (focus, None, false);
        self.is_whole |= focus.is_some_and(|ply| self.keys.all().all(|key| key != ply));
    }

    /// Picks the key moves of `side`, and shows `focus` or else the first of them. After a forced
    /// win, the summary comes first.
    fn open(&mut self, side: Side, focus: Option<usize>) {
        let Some(report) = &self.report else { return };
        (self.side, self.is_whole) = (side, false);
        self.keys = Keys::of(self.record.history(), report, &self.merits, side);
        let first = self.keys.all().next().filter(|_| !report.is_forced_win());
        self.go_to(focus.or(first));
    }

    /// The key mistakes of both sides that can be practised.
    fn mistakes(&self, report: &Review<Cell>) -> Vec<Mistake> {
        let moments = Side::BOTH.map(|side| keys::mistakes(report, side)).concat();
        let clear = moments.into_iter().filter(|&index| Mistake::is_clear(&report.moves()[index]));
        clear.map(|index| Mistake::new(self.before(index + 1), &report.moves()[index])).collect()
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
            ReviewAction::Keys => self.open(self.side, None),
            ReviewAction::For(side) if side != self.side => self.open(side, None),
            ReviewAction::For(_) => {}
            ReviewAction::Summary => {
                self.is_whole = true;
                self.go_to(None);
            }
            ReviewAction::NextMistake => self.go_to(self.next()),
            ReviewAction::Reveal(on) => {
                (self.is_revealed, self.line) = (on && self.fault().is_some(), None);
            }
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

    /// A key move has the board to itself.
    fn scoring(&self, wish: bool) -> Option<bool> {
        self.is_whole.then_some(wish)
    }

    fn openings(&self, _: &Context) -> Option<Rules> {
        self.record.history().start().rule_set()
    }

    fn request(&self, _: &Context) -> Option<Request> {
        self.report.is_none().then(|| Task::Review.about(self.record.history().clone()))
    }

    fn answer(&mut self, answer: Answer, _: &Context) -> Next {
        match answer {
            Answer::Progress(share) => self.progress = share,
            Answer::Review(report, merits) => {
                let mistakes = self.mistakes(&report);
                (self.report, self.merits) = (Some(report), merits);
                self.open(self.side, self.focus);
                return Next::Reviewed(mistakes);
            }
            _ => {}
        }
        Next::Stay
    }
}
