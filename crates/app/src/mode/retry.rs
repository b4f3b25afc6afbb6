//! A second try at a move that was at fault: in its review, or later, as practice.

use ninefold::{AnyRecord, GameKind, Grid, History, Record, ReviewedMove, for_game};

use super::review::{show_fault, show_replies, tone};
use super::{Context, Mode, Next, Play, moves};
use crate::look::Icon;
use crate::place::Place;
use crate::progress::Mistake;
use crate::scene::Scene;
use crate::view::{Button, Cell, Item, Status, Table, Tone};
use crate::work::{Answer, Request, Task};
use crate::{Action, ModeAction, Page, RetryAction, ReviewAction, msg, tr, words};

pub(super) struct Retry<G: Grid> {
    record: Record<G>,
    /// The game before the move at fault.
    before: History<G>,
    mistake: Mistake,
    source: Source,
    tried: Option<Cell>,
    /// The verdict on the try, once it has come.
    verdict: Option<ReviewedMove<Cell>>,
    /// Whether the better move is on the board.
    is_revealed: bool,
    /// Whether the first try is over. Only that one counts.
    is_counted: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// The mistake is `clear` enough to be practised, or not.
    Review { clear: bool },
    /// So many more mistakes are due.
    Practice { left: usize },
}

/// Poses a mistake of the queue, with `left` more to come. `None` if what is stored is no mistake.
pub(crate) fn practice(game: GameKind, mistake: &Mistake, left: usize) -> Option<Box<dyn Mode>> {
    for_game!(game, G => {
        let before = History::<G>::new(mistake.position.parse().ok()?);
        moves::legal(before.position(), mistake.best).ok()?;
        let record = Record::new(before.clone());
        Some(Box::new(Retry::of(record, before, mistake.clone(), Source::Practice { left })))
    })
}

impl<G: Grid> Retry<G> {
    pub fn new(record: Record<G>, before: History<G>, fault: &ReviewedMove<Cell>) -> Retry<G> {
        let (mistake, clear) = (Mistake::new(before.position(), fault), Mistake::is_clear(fault));
        Retry::of(record, before, mistake, Source::Review { clear })
    }

    fn of(record: Record<G>, before: History<G>, mistake: Mistake, source: Source) -> Retry<G> {
        let (tried, verdict) = (None, None);
        Retry {
            record,
            before,
            mistake,
            source,
            tried,
            verdict,
            is_revealed: false,
            is_counted: false,
        }
    }

    fn is_practice(&self) -> bool {
        matches!(self.source, Source::Practice { .. })
    }

    fn on_board(&self) -> History<G> {
        moves::extended(self.before.clone(), self.tried.as_slice())
    }

    /// The move of the game is never right, whatever a shorter search makes of it.
    fn is_right(&self) -> bool {
        let is_sound = self.verdict.as_ref().is_some_and(|it| it.judgement().is_none());
        is_sound && self.tried != Some(self.mistake.played)
    }

    fn count(&mut self) -> Next {
        if std::mem::replace(&mut self.is_counted, true) {
            return Next::Stay;
        }
        let joins = self.source == Source::Review { clear: true };
        Next::Practised { mistake: self.mistake.clone().into(), joins, is_right: self.is_right() }
    }

    /// The card and the buttons, and what goes with them on the board.
    fn panel(&self, scene: &mut Scene<G>) -> [Item; 2] {
        let (position, Mistake { played, best, .. }) = (self.before.position(), &self.mistake);
        let reveal = Button::new(msg!("show-better"), RetryAction::Reveal).icon(Icon::HINT);
        let Some(verdict) = &self.verdict else {
            let card = if self.is_revealed {
                scene.suggest(position, *best);
                msg!("play-better", square = moves::name::<G>(*best))
            } else if self.is_practice() {
                msg!("practice-posed")
            } else {
                scene.highlight(*played, Tone::Bad);
                msg!("find-better", square = moves::name::<G>(*played))
            };
            let buttons = vec![reveal.enabled(!self.is_revealed)];
            return [Item::card(card, Tone::Plain), Item::Buttons(buttons)];
        };
        if !self.is_right() {
            // A reason that is about the better move would give that away.
            let is_telling = verdict.reason().is_some_and(|reason| reason.kind().is_miss());
            let tone = verdict.judgement().map_or(Tone::Bad, tone);
            let account = if is_telling {
                show_replies(scene, position, verdict)
            } else {
                show_fault(scene, position, verdict)
            };
            let is_same = verdict.played() == *played;
            let heading = if is_same { tr!("retry-same-move") } else { tr!("retry-wrong") };
            let again =
                Button::new(msg!("try-again"), RetryAction::Again).icon(Icon::UNDO).key("Ctrl+Z");
            return [
                Item::Card(heading, account, tone),
                Item::Buttons(vec![again.primary(), reveal]),
            ];
        }
        scene.show_move(position, verdict.played(), Tone::Good);
        let heading = if verdict.played() == *best { tr!("retry-best") } else { tr!("retry-good") };
        let on = Button::new(msg!("continue"), RetryAction::Continue).key("C").primary();
        let play_on = Button::new(msg!("play-on"), RetryAction::PlayOn).icon(Icon::PLAY);
        [Item::Card(heading, words::account(verdict), Tone::Good), Item::Buttons(vec![on, play_on])]
    }
}

impl<G: Grid> Mode for Retry<G> {
    fn table(&self, context: &Context) -> Table {
        let on_board = self.on_board();
        let (side, thinking) = (self.mistake.side, self.request(context).is_some());
        let status = match self.tried {
            None => Status { headline: tr!("retry-to-move", side), ..moves::to_move(&on_board) },
            Some(_) => Status { thinking, ..Status::new(side, msg!("retry-played", side)) },
        };
        let mut scene = Scene { inviting: self.tried.is_none(), ..Scene::after(&on_board) };
        // A position of the queue does not say which of its marks were dealt.
        scene.deal.take_if(|_| self.is_practice());
        let panel = self.panel(&mut scene);
        let mut table = context.table(scene, status);
        table.panel.push(match self.source {
            Source::Review { .. } => Item::heading(tr!("retry"), msg!("end-retry")),
            Source::Practice { left } => {
                Item::heading(tr!("practice-title", left), msg!("end-practice"))
            }
        });
        table.panel.extend(panel);
        table
    }

    fn choose(&mut self, cell: Cell, _: &Context) -> Result<Next, String> {
        if self.tried.is_some() {
            return Err(tr!("retry-is-one-move"));
        }
        moves::legal(self.before.position(), cell)?;
        self.tried = Some(cell);
        Ok(Next::Stay)
    }

    fn act(&mut self, action: ModeAction, context: &Context) -> Next {
        let ModeAction::Retry(action) = action else { return Next::Stay };
        match action {
            RetryAction::Again => (self.tried, self.verdict) = (None, None),
            RetryAction::Reveal => {
                (self.tried, self.verdict, self.is_revealed) = (None, None, true);
                return self.count();
            }
            RetryAction::Continue if self.is_practice() => return Next::Do(Action::Practise),
            RetryAction::Continue => return Next::Return(ReviewAction::NextMistake.into()),
            RetryAction::PlayOn => {
                let mut trial = Play::trial(&self.record, self.before.clone(), context);
                self.tried.into_iter().for_each(|cell| drop(trial.choose(cell, context)));
                return Next::Open(Box::new(trial));
            }
        }
        Next::Stay
    }

    fn close(&self) -> Next {
        if self.is_practice() { Next::Go(Place::Page(Page::Progress)) } else { Next::Close }
    }

    fn record(&self) -> AnyRecord {
        self.record.clone().into()
    }

    fn shown(&self) -> AnyRecord {
        Record::new(self.on_board()).into()
    }

    fn place(&self) -> Option<Place> {
        self.is_practice().then_some(Place::Practice)
    }

    /// Advice would give the answer away.
    fn scoring(&self, _: bool) -> Option<bool> {
        None
    }

    fn request(&self, _: &Context) -> Option<Request> {
        let waiting = self.tried.is_some() && self.verdict.is_none();
        waiting.then(|| Task::Retry { best: self.mistake.best }.about(self.on_board()))
    }

    fn answer(&mut self, answer: Answer, _: &Context) -> Next {
        let Answer::Retry(verdict) = answer else { return Next::Stay };
        self.verdict = Some(*verdict);
        self.count()
    }
}
