//! The analysis board: moves for either side, with variations, comments and the engine's lines.

mod openings;
mod play_on;
mod sketch;
mod view;

use ninefold::{AnyRecord, GameTree, Grid, NodeId, Record, Role, Rules, for_game};

use self::play_on::Pairing;
use self::sketch::Sketch;
use super::{Context, Draft, Mode, Next, moves};
use crate::place::Place;
use crate::view::{Cell, Table};
use crate::{AnalysisAction, Browse, DrawAction, ModeAction, words};

struct Exploring<G: Grid> {
    /// For all but the moves.
    record: Record<G>,
    tree: GameTree<G>,
    /// Whether it has a game of its own. The match's game keeps the moves that were played.
    is_study: bool,
    node: NodeId,
    /// The comment there, as it is being typed.
    draft: String,
    /// The tree before each Delete that can be undone, and the move that was deleted.
    deleted: Vec<(GameTree<G>, NodeId)>,
    sketch: Sketch<G>,
    /// While the person chooses how to play on.
    pairing: Option<Pairing>,
}

/// Begins after `moves`, which need not be those of the game.
pub(crate) fn explore(game: &AnyRecord, is_study: bool, moves: &[Cell]) -> Box<dyn Mode> {
    for_game!(record in game => {
        let tree = record.tree().clone();
        let mut exploring = Exploring {
            record: record.clone(),
            node: tree.root(),
            tree,
            is_study,
            draft: String::new(),
            deleted: Vec::new(),
            sketch: Sketch::new(),
            pairing: None,
        };
        exploring.go_to(exploring.node);
        let _ = moves.iter().try_for_each(|&cell| exploring.play(cell));
        Box::new(exploring)
    })
}

impl<G: Grid> Exploring<G> {
    fn go_to(&mut self, node: NodeId) {
        (self.node, self.draft) = (node, self.tree.comment(node).to_owned());
        (self.sketch.start, self.pairing) = (None, None);
    }

    /// Goes along these moves from the start, as far as the tree has them.
    fn follow(&mut self, mut moves: impl Iterator<Item = G::Move>) {
        let step = |node, mv| {
            let mut children = self.tree.children(node);
            children.find(|&child| self.tree.move_to(child) == Some(mv)).ok_or(node)
        };
        let (Ok(node) | Err(node)) = moves.try_fold(self.tree.root(), step);
        self.go_to(node);
    }

    fn position(&self) -> G {
        self.tree.position(self.node)
    }

    fn play(&mut self, cell: Cell) -> Result<(), String> {
        let mv = moves::square::<G>(cell)?;
        let node = match self.is_study {
            true => self.tree.add(self.node, mv),
            false => self.tree.add_variation(self.node, mv),
        };
        self.go_to(node.map_err(words::explain)?);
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
        self.is_study && !self.is_on_main_line()
    }

    fn can_delete(&self) -> bool {
        self.ply() > 0 && (self.is_study || !self.is_on_main_line())
    }

    fn draw(&mut self, action: DrawAction) {
        match action {
            DrawAction::From(cell) => self.sketch.start = Some(cell),
            DrawAction::To(cell) => self.sketch.finish(self.position(), cell),
            DrawAction::Switch => {
                (self.sketch.is_on, self.sketch.start) = (!self.sketch.is_on, None)
            }
            DrawAction::Clear => self.sketch.clear(&self.position()),
        }
    }

    /// Brings back the moves that were last deleted. Whatever was added since stays too.
    fn undelete(&mut self) {
        let Some((mut tree, node)) = self.deleted.pop() else { return };
        tree.merge(&self.tree);
        let history = self.tree.history(self.tree.end());
        let _ = history.moves().iter().try_fold(tree.root(), |at, &mv| tree.add_variation(at, mv));
        self.tree = tree;
        self.go_to(node);
    }
}

impl<G: Grid> Mode for Exploring<G> {
    fn table(&self, context: &Context) -> Table {
        view::table(self, context)
    }

    fn choose(&mut self, cell: Cell, _: &Context) -> Result<Next, String> {
        if self.sketch.is_on {
            self.sketch.choose(self.position(), cell);
            return Ok(Next::Stay);
        }
        self.play(cell).map(|()| Next::Annotated)
    }

    fn act(&mut self, action: ModeAction, context: &Context) -> Next {
        let action = match action {
            ModeAction::Analysis(action) => action,
            ModeAction::Draw(action) => {
                self.draw(action);
                return Next::Stay;
            }
            _ => return Next::Stay,
        };
        match action {
            AnalysisAction::Play(cells) => {
                drop(cells.into_iter().try_for_each(|cell| self.play(cell)))
            }
            AnalysisAction::Show(cells) => {
                self.follow(cells.into_iter().map_while(Cell::to_move::<G>));
                return Next::Stay;
            }
            AnalysisAction::Comment(text) => {
                self.tree.set_comment(self.node, &text);
                self.draft = text;
            }
            AnalysisAction::Promote if self.can_promote() => self.tree.promote(self.node),
            AnalysisAction::Delete if self.can_delete() => {
                let deleted = self.node;
                self.deleted.push((self.tree.clone(), deleted));
                self.go_to(self.tree.parent(deleted).unwrap_or(deleted));
                self.tree.remove(deleted);
            }
            AnalysisAction::Promote | AnalysisAction::Delete => return Next::Stay,
            AnalysisAction::SetUp => return Next::SetUp(Draft::of(&self.position()).into()),
            AnalysisAction::PlayOn => {
                let (position, setup) = (self.position(), &context.settings.setup);
                let side = position.side_to_move();
                let opponent =
                    Some(self.record.role(side.other())).filter(|it| matches!(it, Role::Ai(_)));
                let may_open = self.pairing.is_none() && position.outcome().is_none();
                let opponent = opponent.unwrap_or(setup.opponent());
                self.pairing = may_open.then_some(Pairing { side, opponent });
                return Next::Stay;
            }
            AnalysisAction::Pair(side, opponent) => {
                self.pairing = self.pairing.map(|_| Pairing { side, opponent });
                return Next::Stay;
            }
            AnalysisAction::Begin => {
                let game = self.pairing.map(|it| it.game(self.tree.history(self.node)));
                return game.map_or(Next::Stay, |game| Next::PlayOn(game.into()));
            }
            AnalysisAction::Undo if !self.deleted.is_empty() => self.undelete(),
            AnalysisAction::Undo => {
                self.browse(Browse::By(-1));
                return Next::Stay;
            }
        }
        Next::Annotated
    }

    fn browse(&mut self, browse: Browse) {
        let line = self.line();
        self.go_to(line[browse.target(self.ply(), line.len() - 1)]);
    }

    fn record(&self) -> AnyRecord {
        self.record.clone().with_tree(self.tree.clone()).into()
    }

    /// The line that is on the board, to its end. A variation is a game of its own, with no id.
    fn linked(&self) -> Option<AnyRecord> {
        let end = *self.line().last()?;
        let is_game = !self.is_study && self.is_on_main_line();
        (!is_game).then(|| Record::new(self.tree.history(end)).into())
    }

    fn reload(&mut self, game: &AnyRecord) {
        let Some(record) = game.get::<G>().filter(|it| it.id() == self.record.id()) else { return };
        let shown = self.tree.history(self.node);
        (self.record, self.tree) = (record.clone(), record.tree().clone());
        self.follow(shown.moves().iter().copied());
    }

    fn shown(&self) -> AnyRecord {
        Record::new(self.tree.history(self.node)).into()
    }

    fn place(&self) -> Option<Place> {
        Some(if self.is_study { Place::Analysis } else { Place::GameAnalysis })
    }

    fn openings(&self, context: &Context) -> Option<Rules> {
        self.position().rule_set().filter(|_| context.settings.explorer)
    }

    /// The evaluation bar is always shown.
    fn scoring(&self, _: bool) -> Option<bool> {
        Some(true)
    }
}
