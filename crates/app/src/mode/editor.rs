//! Setting up a position by clicking.

use ninefold::{AnyRecord, Grid, History, Reader, Record, Rules, Side, for_game};

use super::{Context, Mode, Next};
use crate::look::Icon;
use crate::scene::Scene;
use crate::screen::{game_choices, rule_sets};
use crate::view::{Button, Cell, Choice, Item, Status, Table};
use crate::{EditAction, ModeAction, msg, tr, words};

pub(super) struct Editor<G: Grid> {
    /// Row by row.
    marks: Vec<Option<Side>>,
    rules: Rules,
    target: Option<usize>,
    /// What those make, or why they cannot be.
    position: Result<G, String>,
}

impl<G: Grid> Editor<G> {
    pub fn new(position: G) -> Editor<G> {
        let mark =
            |index| G::square_at(index / G::SIZE, index % G::SIZE).and_then(|mv| position.mark(mv));
        Editor {
            marks: (0..G::SIZE * G::SIZE).map(mark).collect(),
            rules: position.rule_set().unwrap_or_default(),
            target: position.target_board(),
            position: Ok(position),
        }
    }

    /// The reader alone knows which positions can be, so the marks go to it as a grid.
    fn check(&mut self) {
        let symbol = |mark: &Option<Side>| mark.map_or(".".to_owned(), |side| side.to_string());
        let board = |marks: &[_]| marks.iter().map(symbol).collect::<String>();
        let width = G::SIZE / G::BOARDS;
        let row = |row: &[_]| row.chunks(width).map(board).collect::<Vec<_>>().join("|");
        let mut text = self.marks.chunks(G::SIZE).map(row).collect::<Vec<_>>().join("\n");
        if G::BOARDS > 1 {
            text += &self.target.map_or(" -".to_owned(), |board| format!(" {board}"));
        }
        let read = Reader::new().rules(self.rules).position(&text);
        self.position = read.map_err(|error| error.without_readings().to_string());
    }

    /// The position or, while that cannot be, the empty board.
    fn history(&self) -> History<G> {
        History::new(self.position.clone().unwrap_or(G::empty(self.rules)))
    }

    fn choices(&self) -> Vec<Item> {
        let games = game_choices(G::KIND, |game| EditAction::Game(game).into());
        if G::BOARDS == 1 {
            return vec![games];
        }
        let rules = rule_sets(Some(self.rules), |rules| EditAction::Rules(rules).into());
        let targets = [None].into_iter().chain((0..9).map(Some)).map(|target| {
            let label = target.map_or(msg!("target-any"), |board| board.to_string().into());
            Choice::new(label, target == self.target, EditAction::Target(target))
        });
        let targets = Item::segments(msg!("target"), targets);
        vec![Item::caption(tr!("target")), targets, games, Item::segments(msg!("rules"), rules)]
    }
}

impl<G: Grid> Mode for Editor<G> {
    fn table(&self, context: &Context) -> Table {
        let position = *self.history().position();
        let scene = Scene {
            lit: self.position.is_ok(),
            marks: Some(&self.marks),
            ..Scene::new(position, None)
        };
        let side = position.side_to_move();
        let status = match &self.position {
            Ok(_) => Status::new(side, msg!("set-up-valid", side)),
            Err(cause) => Status::new(None, msg!("set-up-invalid", cause = words::sentence(cause))),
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
        Table { status, board, chance: None, panel, moves: None }
    }

    fn choose(&mut self, cell: Cell, _: &Context) -> Result<Next, String> {
        if let Some(mark) = self.marks.get_mut(cell.row * G::SIZE + cell.column) {
            *mark = match *mark {
                None => Some(Side::X),
                Some(Side::X) => Some(Side::O),
                Some(Side::O) => None,
            };
        }
        self.check();
        Ok(Next::Stay)
    }

    fn act(&mut self, action: ModeAction, _: &Context) -> Next {
        let ModeAction::Edit(action) = action else { return Next::Stay };
        match action {
            EditAction::Clear => *self = Editor::new(G::empty(self.rules)),
            EditAction::Rules(rules) => self.rules = rules,
            EditAction::Target(target) => self.target = target,
            EditAction::Game(game) if game != G::KIND => {
                return Next::Replace(
                    for_game!(game, H => Box::new(Editor::new(H::empty(self.rules)))),
                );
            }
            EditAction::Done if self.position.is_ok() => {
                return Next::Analyse(self.record().into());
            }
            EditAction::Game(_) | EditAction::Done => {}
        }
        self.check();
        Next::Stay
    }

    fn record(&self) -> AnyRecord {
        Record::new(self.history()).into()
    }

    fn shown(&self) -> AnyRecord {
        self.record()
    }

    fn scoring(&self, _: bool) -> Option<bool> {
        None
    }
}
