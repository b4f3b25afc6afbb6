//! Setting up a position by clicking. The app keeps the draft, so that it outlasts this mode.

mod draft;

pub(crate) use draft::Draft;
use ninefold::{AnyRecord, GameKind, Grid, History, ParseError, Record, Side, for_game};

use super::{Context, Mode, Next};
use crate::look::Icon;
use crate::place::Place;
use crate::scene::Scene;
use crate::screen::{game_choices, rule_sets};
use crate::view::{Button, Cell, Choice, Item, Status, Table};
use crate::{EditAction, ModeAction, msg, tr, words};

struct Editor<G: Grid> {
    draft: Draft,
    /// What that makes, or why it cannot be.
    position: Result<G, ParseError>,
}

pub(crate) fn editor(mut draft: Draft) -> Box<dyn Mode> {
    for_game!(draft.game, G => {
        // One from the storage may be damaged.
        draft.marks.resize(G::SIZE * G::SIZE, None);
        Box::new(Editor { position: draft.position::<G>(), draft })
    })
}

impl<G: Grid> Editor<G> {
    /// The position or, while that cannot be, the empty board.
    fn history(&self) -> History<G> {
        History::new(self.position.clone().unwrap_or(G::empty(self.draft.rules)))
    }

    fn choices(&self) -> Vec<Item> {
        let games = game_choices(G::KIND, |game| EditAction::Game(game).into());
        if G::BOARDS == 1 {
            return vec![games];
        }
        let (draft, mut items) = (&self.draft, Vec::new());
        for board in (0..9).filter(|&board| draft.is_disputed(board)) {
            let choice = |side: Side| {
                let is_owner = draft.owners[board] == Some(side);
                Choice::new(side.to_string().into(), is_owner, EditAction::Owner(board, side))
            };
            let name = msg!("board-owner", board);
            items.extend([Item::caption(&name.text), Item::segments(name, Side::BOTH.map(choice))]);
        }
        let rules = rule_sets(Some(draft.rules), |rules| EditAction::Rules(rules).into());
        let targets = [None].into_iter().chain((0..9).map(Some)).map(|target| {
            let label = target.map_or(msg!("target-any"), |board| board.to_string().into());
            Choice::new(label, target == draft.target, EditAction::Target(target))
        });
        items.extend([Item::caption(tr!("target")), Item::segments(msg!("target"), targets)]);
        items.extend([games, Item::segments(msg!("rules"), rules)]);
        items
    }
}

impl<G: Grid> Mode for Editor<G> {
    fn table(&self, context: &Context) -> Table {
        let position = *self.history().position();
        let scene = Scene {
            lit: self.position.is_ok(),
            marks: Some(&self.draft.marks),
            ..Scene::new(position, None)
        };
        let side = position.side_to_move();
        let status = match &self.position {
            Ok(_) => Status::new(side, msg!("set-up-valid", side)),
            Err(cause) => {
                Status::new(None, msg!("set-up-invalid", cause = words::explain(cause.clone())))
            }
        };
        let mut board = scene.board();
        board.cursor = Some(context.cursor);
        let done = Button::new(msg!("set-up-done"), EditAction::Done).icon(Icon::DONE).primary();
        let clear = Button::new(msg!("set-up-clear"), EditAction::Clear).icon(Icon::DELETE);
        let mut panel = vec![
            Item::heading(tr!("set-up-title"), msg!("set-up-close")),
            Item::Buttons(vec![done.enabled(self.position.is_ok()), clear]),
        ];
        panel.extend(self.choices());
        let reset = Button::new(msg!("set-up-reset"), EditAction::Reset).icon(Icon::UNDO);
        panel.push(Item::Buttons(vec![reset]));
        Table { status, board, chance: None, panel, moves: None }
    }

    fn choose(&mut self, cell: Cell, _: &Context) -> Result<Next, String> {
        self.draft.cycle(cell.row * G::SIZE + cell.column);
        Ok(Next::Drafted(self.draft.clone().into()))
    }

    fn act(&mut self, action: ModeAction, _: &Context) -> Next {
        let ModeAction::Edit(action) = action else { return Next::Stay };
        let mut draft = self.draft.clone();
        let empty = |game| Draft {
            source: self.draft.source.clone(),
            rules: self.draft.rules,
            ..for_game!(game, H => Draft::of(&H::empty(self.draft.rules)))
        };
        match action {
            EditAction::Clear => draft = empty(G::KIND),
            EditAction::Game(game) if game != G::KIND => draft = empty(game),
            EditAction::Reset => {
                let read =
                    |&game| for_game!(game, H => Some(Draft::of(&draft.source.parse::<H>().ok()?)));
                draft = GameKind::ALL.iter().find_map(read).unwrap_or(draft.clone());
            }
            EditAction::Rules(rules) => draft.rules = rules,
            EditAction::Target(target) => draft.target = target,
            EditAction::Owner(board @ 0..9, side) => draft.owners[board] = Some(side),
            EditAction::Done if self.position.is_ok() => {
                return Next::Analyse(self.record().into());
            }
            EditAction::Game(_) | EditAction::Owner(..) | EditAction::Done => {}
        }
        Next::Drafted(draft.into())
    }

    fn record(&self) -> AnyRecord {
        Record::new(self.history()).into()
    }

    fn shown(&self) -> AnyRecord {
        self.record()
    }

    fn place(&self) -> Option<Place> {
        Some(Place::SetUp)
    }

    fn scoring(&self, _: bool) -> Option<bool> {
        None
    }
}
