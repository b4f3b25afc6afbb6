//! The analysis board: moves for either side, with variations, comments and the engine's lines.

mod view;

use ninefold::{AnyRecord, GameTree, Grid, NodeId, Record, Side, for_game};

use super::{Context, Editor, Mode, Next, Play, moves};
use crate::Command;
use crate::place::Place;
use crate::view::{Cell, Table};
use crate::work::Subject;

/// What an analysis is of.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Matter {
    /// The match's game, which gets its variations and comments. Its main line stays as played.
    Game,
    /// A game of its own.
    Study,
}

struct Exploring<G: Grid> {
    /// For all but the moves.
    record: Record<G>,
    tree: GameTree<G>,
    matter: Matter,
    node: NodeId,
    /// The comment there, as it is being typed.
    draft: String,
}

/// Begins after `moves`, which need not be those of the game.
pub(crate) fn explore(game: &AnyRecord, matter: Matter, moves: &[Cell]) -> Box<dyn Mode> {
    for_game!(record in game => {
        let tree = record.tree().clone();
        let mut exploring = Exploring { record: record.clone(), node: tree.root(), tree, matter, draft: String::new() };
        exploring.go_to(exploring.node);
        let _ = moves.iter().try_for_each(|&cell| exploring.play(cell));
        Box::new(exploring)
    })
}

impl<G: Grid> Exploring<G> {
    fn go_to(&mut self, node: NodeId) {
        (self.node, self.draft) = (node, self.tree.comment(node).to_owned());
    }

    fn play(&mut self, cell: Cell) -> Result<(), String> {
        let mv = moves::square::<G>(cell)?;
        let node = match self.matter {
            Matter::Game => self.tree.add_variation(self.node, mv),
            Matter::Study => self.tree.add(self.node, mv),
        };
        self.go_to(node.map_err(|illegal| illegal.to_string())?);
        Ok(())
    }

    /// The root, and the place after each move of the line that is shown, to its end.
    fn line(&self) -> Vec<NodeId> {
        let onward =
            std::iter::successors(Some(self.node), |&node| self.tree.children(node).next());
        [self.tree.root()]
            .into_iter()
            .chain(self.tree.path(self.node))
            .chain(onward.skip(1))
            .collect()
    }

    fn ply(&self) -> usize {
        self.tree.path(self.node).len()
    }

    fn is_on_main_line(&self) -> bool {
        self.ply() == 0 || self.tree.path(self.tree.end()).contains(&self.node)
    }

    fn can_promote(&self) -> bool {
        self.matter == Matter::Study && !self.is_on_main_line()
    }

    fn can_delete(&self) -> bool {
        self.ply() > 0 && (self.matter == Matter::Study || !self.is_on_main_line())
    }

    fn edited(&self) -> Next {
        Next::Annotated(self.matter)
    }
}

impl<G: Grid> Mode for Exploring<G> {
    fn table(&self, context: &Context) -> Table {
        view::table(self, context)
    }

    fn choose(&mut self, cell: Cell, _: &Context) -> Result<Next, String> {
        self.play(cell).map(|()| self.edited())
    }

    fn obey(&mut self, command: Command, context: &Context) -> Next {
        match command {
            Command::Play(cells) => drop(cells.into_iter().try_for_each(|cell| self.play(cell))),
            Command::Comment(text) => {
                self.tree.set_comment(self.node, &text);
                self.draft = text;
            }
            Command::Promote if self.can_promote() => self.tree.promote(self.node),
            Command::Delete if self.can_delete() => {
                let deleted = self.node;
                self.go_to(self.tree.parent(deleted).unwrap_or(deleted));
                self.tree.remove(deleted);
            }
            Command::Close => return Next::Close,
            Command::SetUp => {
                return Next::Open(Box::new(Editor::new(self.tree.position(self.node))));
            }
            Command::TryFromHere => {
                return Next::Open(Box::new(Play::trial(
                    &self.record,
                    self.tree.history(self.node),
                    context,
                )));
            }
            Command::Undo => return self.obey(Command::Browse(-1), context),
            Command::Redo => return self.obey(Command::Browse(1), context),
            _ => {
                let line = self.line();
                moves::browsed(&command, self.ply(), line.len() - 1)
                    .into_iter()
                    .for_each(|ply| self.go_to(line[ply]));
                return Next::Stay;
            }
        }
        self.edited()
    }

    fn record(&self) -> AnyRecord {
        self.record.clone().with_tree(self.tree.clone()).into()
    }

    fn shown(&self) -> (Subject, Option<Side>) {
        moves::shown(&self.tree.history(self.node))
    }

    fn place(&self) -> Option<Place> {
        Some(if self.matter == Matter::Game { Place::GameAnalysis } else { Place::Analysis })
    }

    /// The best lines are always shown.
    fn scoring(&self, _: bool) -> Option<bool> {
        Some(true)
    }
}
