//! A second try at a move that a review finds fault with.

use ninefold::{AnyRecord, Grid, History, Record, ReviewedMove, Side};

use super::review::{account, tone};
use super::{Context, Mode, Next, Play, moves};
use crate::look::Icon;
use crate::scene::Scene;
use crate::view::{Button, Cell, Item, Status, Table, Tone};
use crate::work::{Answer, Request, Subject, Task};
use crate::{Command, words};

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

    fn panel(&self, side: Side) -> [Item; 2] {
        let reveal = Button::new("Show why", Command::Reveal).icon(Icon::Hint);
        let Some(verdict) = &self.verdict else {
            let text = format!("The game went {}.", moves::name::<G>(self.fault.played()));
            let card = Item::Card("Find a better move".to_owned(), text, Tone::Plain);
            return [card, Item::Buttons(vec![reveal])];
        };
        let [tried, best] = [verdict.played(), self.fault.best_move()].map(moves::name::<G>);
        if let Some(judgement) = verdict.judgement() {
            let again = Button::new("Try again", Command::Retry).icon(Icon::Undo).primary();
            let text = account::<G>(verdict, true);
            let card = Item::Card(format!("Not {tried}"), text, tone(judgement));
            return [card, Item::Buttons(vec![again, reveal])];
        }
        let heading = match tried == best {
            true => format!("Yes: {tried} is the best move"),
            false => format!("Yes: {tried} is about as good as {best}"),
        };
        let card = Item::Card(heading, format!("For {side}: {}.", verdict.score()), Tone::Good);
        let back = Button::new("Continue", Command::Continue).key("C").primary();
        let play_on = Button::new("Play on", Command::TryFromHere).icon(Icon::Play);
        [card, Item::Buttons(vec![back, play_on])]
    }
}

impl<G: Grid> Mode for Retry<G> {
    fn table(&self, context: &Context) -> Table {
        let (position, on_board) = (self.before.position(), self.on_board());
        let side = position.side_to_move();
        let (headline, detail) = match self.tried.map(moves::name::<G>) {
            None => {
                let last = self.before.moves().last().copied();
                (format!("Retry: {side} to move"), words::where_to_play(position, last))
            }
            Some(tried) => ("Retry".to_owned(), format!("{side} played {tried}.")),
        };
        let thinking = self.tried.is_some() && self.verdict.is_none();
        let status = Status { side: Some(side), headline, detail, thinking, refused: false };
        let flag = |it: &ReviewedMove<Cell>| (it.played(), it.judgement().map_or(Tone::Good, tone));
        let scene = Scene {
            inviting: self.tried.is_none(),
            flags: self.verdict.iter().map(flag).collect(),
            ..Scene::after(&on_board)
        };
        let mut table = context.table(scene, status);
        let close = Button::new("End the retry", Command::Close).bare(Icon::Close);
        table.panel.push(Item::Heading("Retry".to_owned(), Some(close)));
        table.panel.extend(self.panel(side));
        table
    }

    fn choose(&mut self, cell: Cell, _: &Context) -> Result<Next, String> {
        if self.tried.is_some() {
            return Err("a retry is one move".to_owned());
        }
        moves::legal(self.before.position(), cell)?;
        if cell == self.fault.played() {
            return Err("that is the move of the game again".to_owned());
        }
        self.tried = Some(cell);
        Ok(Next::Stay)
    }

    fn obey(&mut self, command: Command, context: &Context) -> Next {
        match command {
            Command::Close => return Next::Close,
            Command::Reveal | Command::Continue => return Next::Return(Command::Reveal),
            Command::TryFromHere => {
                let mut trial = Play::trial(&self.record, self.before.clone(), context);
                self.tried.into_iter().for_each(|cell| drop(trial.choose(cell, context)));
                return Next::Replace(Box::new(trial));
            }
            Command::Retry | Command::Undo => (self.tried, self.verdict) = (None, None),
            _ => {}
        }
        Next::Stay
    }

    fn record(&self) -> AnyRecord {
        self.record.clone().into()
    }

    fn shown(&self) -> (Subject, Option<Side>) {
        moves::shown(&self.on_board())
    }

    /// Scores would give the answer away.
    fn scoring(&self, _: bool) -> Option<bool> {
        Some(false)
    }

    fn request(&self, _: &Context) -> Option<Request> {
        let waiting = self.tried.is_some() && self.verdict.is_none();
        waiting.then(|| {
            Subject::of(&self.on_board()).ask(Task::Retry { best: self.fault.best_move() })
        })
    }

    fn answer(&mut self, answer: Answer, _: &Context) -> Next {
        if let Answer::Retry(verdict) = answer {
            self.verdict = Some(*verdict);
        }
        Next::Stay
    }
}
