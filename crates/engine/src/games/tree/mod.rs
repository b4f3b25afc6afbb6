//! The moves of a game, with its variations and comments.

mod edit;
mod merge;
mod remarks;
mod sign;

use std::iter;
use std::num::NonZeroU32;

pub(crate) use remarks::{Remarks, tidy};
pub use sign::Sign;

use crate::game::{Game, History};

/// A place in a [`GameTree`]: its start, or the position after one of its moves.
///
/// It stays valid while the tree is edited, and in clones of it. With another tree it gives
/// meaningless results or a panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    const ROOT: NodeId = NodeId(NonZeroU32::MIN);

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// A start, a main line of legal moves from it, and variations. Any move may have signs and a
/// comment.
///
/// ```
/// use ninefold::{Five, GameTree, Record};
///
/// let mut tree = GameTree::new(Five::new());
/// let centre = tree.add(tree.root(), "13".parse()?)?;
/// let corner = tree.add(tree.root(), "1".parse()?)?;
/// tree.set_comment(corner, "Too timid");
/// assert_eq!(tree.end(), centre);
///
/// let saved = Record::new(tree.history(centre)).with_tree(tree).to_string();
/// assert!(saved.ends_with("1. 13\n   (1. 1 {Too timid})\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameTree<G: Game> {
    start: G,
    nodes: Vec<Node<G::Move>>,
    /// Every node on the way to it is the first of its siblings.
    end: NodeId,
}

/// It holds no position, since a file may have millions of these.
#[derive(Clone, Debug)]
struct Node<M> {
    mv: Option<M>,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    remarks: Option<Box<Remarks>>,
}

impl<M> Node<M> {
    fn new(parent: Option<NodeId>, mv: Option<M>) -> Node<M> {
        Node { mv, parent, first_child: None, next_sibling: None, remarks: None }
    }
}

impl<G: Game> GameTree<G> {
    /// A game in which no move has been played.
    pub fn new(start: G) -> GameTree<G> {
        GameTree { start, nodes: vec![Node::new(None, None)], end: NodeId::ROOT }
    }

    /// The place before the first move. Its comment is about the whole game.
    pub fn root(&self) -> NodeId {
        NodeId::ROOT
    }

    /// The end of the main line. Variations may go on from it, such as moves that were taken back.
    pub fn end(&self) -> NodeId {
        self.end
    }

    /// The place one move earlier, or `None` at the root.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).parent
    }

    /// The places one move later. The first goes on with the line, and the others are variations.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self.node(node).first_child, |&child| self.node(child).next_sibling)
    }

    /// The move that leads to `node`, or `None` at the root.
    pub fn move_to(&self, node: NodeId) -> Option<G::Move> {
        self.node(node).mv
    }

    /// The place after each move from the root to `node`.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = iter::successors(Some(node), |&node| self.parent(node)).collect();
        path.pop();
        path.reverse();
        path
    }

    /// The position at `node`.
    pub fn position(&self, node: NodeId) -> G {
        self.moves(node).fold(self.start.clone(), |position, mv| position.play_unchecked(mv))
    }

    /// The start, and the moves that lead to `node`.
    pub fn history(&self, node: NodeId) -> History<G> {
        let mut history = History::new(self.start.clone());
        self.moves(node).for_each(|mv| history.play(mv).expect("a tree holds only legal moves"));
        history
    }

    /// The comment on the move that leads to `node`. It is empty if there is none.
    pub fn comment(&self, node: NodeId) -> &str {
        &self.remarks(node).comment
    }

    /// The signs of the move that leads to `node`.
    pub fn signs(&self, node: NodeId) -> &[Sign] {
        &self.remarks(node).signs
    }

    pub(crate) fn start(&self) -> &G {
        &self.start
    }

    pub(crate) fn moves(&self, node: NodeId) -> impl Iterator<Item = G::Move> {
        self.path(node).into_iter().filter_map(|node| self.move_to(node))
    }

    pub(crate) fn remarks(&self, node: NodeId) -> &Remarks {
        self.node(node).remarks.as_deref().unwrap_or(Remarks::NONE)
    }

    /// Whether it has a variation, a sign or a comment.
    pub(crate) fn is_annotated(&self) -> bool {
        self.children(self.end).next().is_some()
            || self.descendants(NodeId::ROOT).any(|node| {
                self.node(node).next_sibling.is_some() || self.remarks(node).annotates()
            })
    }

    /// `node` and all that follows it, depth first.
    fn descendants(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![node];
        iter::from_fn(move || waiting.pop().inspect(|&node| waiting.extend(self.children(node))))
    }

    fn node(&self, node: NodeId) -> &Node<G::Move> {
        &self.nodes[node.index()]
    }
}

/// Trees are equal if they read the same, in whichever order they were made.
impl<G: Game> PartialEq for GameTree<G> {
    fn eq(&self, other: &GameTree<G>) -> bool {
        let [ours, theirs] = [self, other].map(|tree| {
            tree.descendants(NodeId::ROOT).map(move |node| {
                (
                    tree.move_to(node),
                    tree.children(node).count(),
                    tree.remarks(node),
                    node == tree.end,
                )
            })
        });
        self.start == other.start && ours.eq(theirs)
    }
}

impl<G: Game> Eq for GameTree<G> {}
