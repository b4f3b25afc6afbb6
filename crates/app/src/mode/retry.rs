//! A second try at a move that a review finds fault with.

use ninefold::{AnyRecord, Grid, History, Record, ReviewedMove};

use super::review::tone;
use super::{Context, Mode, Next, Play, moves};
use crate::look::Icon;
use crate::scene::Scene;
use crate::view::{Button, Cell, Item, Status, Table, Tone};
use crate::work::{Answer, Request, Task};
use crate::{ModeAction, RetryAction, ReviewAction, msg, tr, words};

pub(super) struct Retry<G: Grid> {
    record: Record<G>,
    /// The game before the move at fault.
    before: History<G>,
    /// The review's verdict on that move.
    fault: ReviewedMove<Cell>,
    tried: Option<Cell>,
    /// The verdict on the try, once it has come.
    verdict: Option<ReviewedMove<Cell>>,
}

impl<G: Grid> Retry<G> {
    pub fn new(record: Record<G>, before: History<G>, fault: &ReviewedMove<Cell>) -> Retry<G> {
        Retry { record, before, fault: fault.clone(), tried: None, verdict: None }
    }

    fn on_board(&self) -> History<G> {
        moves::extended(self.before.clone(), self.tried.as_slice())
    }

    fn panel(&self) -> [Item; 2] {
        let reveal = Button::new(msg!("show-why"), RetryAction::Reveal).icon(Icon::HINT);
        let Some(verdict) = &self.verdict else {
            let card = msg!("find-better", square = moves::name::<G>(self.fault.played()));
            return [Item::card(card, Tone::Plain), Item::Buttons(vec![reveal])];
        };
        let [square, best] = [verdict.played(), self.fault.best_move()].map(moves::name::<G>);
        let account = words::account(verdict, &square, true);
        if let Some(judgement) = verdict.judgement() {
            let again =
                Button::new(msg!("try-again"), RetryAction::Again).icon(Icon::UNDO).key("Ctrl+Z");
            let card = Item::Card(tr!("retry-wrong", square), account, tone(judgement));
            return [card, Item::Buttons(vec![again.primary(), reveal])];
        }
        let heading = if square == best {
            tr!("retry-best", square)
        } else {
            tr!("retry-good", square, best)
        };
        let back = Button::new(msg!("continue"), RetryAction::Reveal).key("C").primary();
        let play_on = Button::new(msg!("play-on"), RetryAction::PlayOn).icon(Icon::PLAY);
        [Item::Card(heading, account, Tone::Good), Item::Buttons(vec![back, play_on])]
    }
}

impl<G: Grid> Mode for Retry<G> {
    fn table(&self, context: &Context) -> Table {
        let (position, on_board) = (self.before.position(), self.on_board());
        let (side, thinking) = (position.side_to_move(), self.request(context).is_some());
        let status = match self.tried.map(moves::name::<G>) {
            None => Status { headline: tr!("retry-to-move", side), ..moves::to_move(&on_board) },
            Some(square) => {
                Status { thinking, ..Status::new(side, msg!("retry-played", side, square)) }
            }
        };
        let mut scene = Scene { inviting: self.tried.is_none(), ..Scene::after(&on_board) };
        if let Some(verdict) = &self.verdict {
            scene.show_move(
                position,
                verdict.played(),
                verdict.judgement().map_or(Tone::Good, tone),
            );
        }
        let mut table = context.table(scene, status);
        table.panel.push(Item::heading(tr!("retry"), msg!("end-retry")));
        table.panel.extend(self.panel());
        table
    }

    fn choose(&mut self, cell: Cell, _: &Context) -> Result<Next, String> {
        if self.tried.is_some() {
            return Err(tr!("retry-is-one-move"));
        }
        moves::legal(self.before.position(), cell)?;
        if cell == self.fault.played() {
            return Err(tr!("retry-same-move"));
        }
        self.tried = Some(cell);
        Ok(Next::Stay)
    }

    fn act(&mut self, action: ModeAction, context: &Context) -> Next {
        let ModeAction::Retry(action) = action else { return Next::Stay };
        match action {
            RetryAction::Again => (self.tried, self.verdict) = (None, None),
            RetryAction::Reveal => return Next::Return(ReviewAction::Reveal.into()),
            RetryAction::PlayOn => {
                let mut trial = Play::trial(&self.record, self.before.clone(), context);
                self.tried.into_iter().for_each(|cell| drop(trial.choose(cell, context)));
                return Next::Replace(Box::new(trial));
            }
        }
        Next::Stay
    }

    fn record(&self) -> AnyRecord {
        self.record.clone().into()
    }

    fn shown(&self) -> AnyRecord {
        Record::new(self.on_board()).into()
    }

    /// Scores would give the answer away.
    fn scoring(&self, _: bool) -> Option<bool> {
        Some(false)
    }

    fn request(&self, _: &Context) -> Option<Request> {
        let waiting = self.tried.is_some() && self.verdict.is_none();
        waiting.then(|| Task::Retry { best: self.fault.best_move() }.about(self.on_board()))
    }

    fn answer(&mut self, answer: Answer, _: &Context) -> Next {
        if let Answer::Retry(verdict) = answer {
            self.verdict = Some(*verdict);
        }
        Next::Stay
    }
}
