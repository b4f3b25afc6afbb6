//! Changing a tree.

use std::iter;

use super::{GameTree, Node, NodeId, Remarks, Sign, tidy};
use crate::game::{Game, IllegalMove};

impl<G: Game> GameTree<G> {
    /// The place that `mv` leads to from `node`. A move that is not there yet becomes the last
    /// variation, or goes on with the line if that ended at `node`.
    ///
    /// # Errors
    ///
    /// If it is illegal. Nothing changes.
    pub fn add(&mut self, node: NodeId, mv: G::Move) -> Result<NodeId, IllegalMove> {
        let extends = node == self.end && self.children(node).next().is_none();
        let child = self.add_variation(node, mv)?;
        if extends {
            self.end = child;
        }
        Ok(child)
    }

    /// As [`add`](GameTree::add), but the main line stays as it is, even from its end.
    ///
    /// # Errors
    ///
    /// If the move is illegal. Nothing changes.
    pub fn add_variation(&mut self, node: NodeId, mv: G::Move) -> Result<NodeId, IllegalMove> {
        self.position(node).play(mv)?;
        Ok(self.branch(node, mv))
    }

    /// Replaces the comment at `node`. It is trimmed, and control characters other than line feeds
    /// and tabs become spaces.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        self.remarks_mut(node).comment = tidy(comment);
    }

    /// Replaces the signs of the move that leads to `node`. The root takes none.
    pub fn set_signs(&mut self, node: NodeId, signs: &[Sign]) {
        if node != NodeId::ROOT {
            let remarks = self.remarks_mut(node);
            remarks.signs.clear();
            signs.iter().for_each(|&sign| remarks.add_sign(sign));
        }
    }

    /// Makes the line through `node` the main one, whose rest becomes a variation.
    pub fn promote(&mut self, node: NodeId) {
        if node != NodeId::ROOT && !self.path(self.end).contains(&node) {
            self.end_at(self.last_of_line(node));
        }
    }

    /// Deletes the move that leads to `node`, and all that follows it. The next variation takes
    /// its place. The root cannot be deleted.
    pub fn remove(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        let was_main = self.path(self.end).contains(&node);
        let others = self.children(parent).filter(|&child| child != node).collect();
        self.set_children(parent, others);
        self.end_at(if was_main { self.last_of_line(parent) } else { self.end });
    }

    /// As [`add_variation`](GameTree::add_variation), for a move that is known to be legal.
    pub(crate) fn branch(&mut self, node: NodeId, mv: G::Move) -> NodeId {
        if let Some(child) = self.children(node).find(|&child| self.move_to(child) == Some(mv)) {
            return child;
        }
        let id =
            u32::try_from(self.nodes.len()).ok().and_then(|len| NodeId::ROOT.0.checked_add(len));
        let child = NodeId(id.expect("memory runs out first"));
        self.nodes.push(Node::new(Some(node), Some(mv)));
        match self.children(node).last() {
            Some(last) => self.nodes[last.index()].next_sibling = Some(child),
            None => self.nodes[node.index()].first_child = Some(child),
        }
        child
    }

    /// Makes these legal moves the main line. What they leave of the old one stays as a variation,
    /// unless the game is a bare list of moves.
    pub(crate) fn follow(&mut self, moves: &[G::Move]) {
        let mut old = self.path(self.end).into_iter().enumerate();
        let left = old.find(|&(ply, node)| self.move_to(node) != moves.get(ply).copied());
        if let Some((_, left)) = left
            && !self.is_annotated()
            && self.descendants(left).all(|node| self.remarks(node) == Remarks::NONE)
        {
            self.remove(left);
        }
        let end = moves.iter().fold(NodeId::ROOT, |node, &mv| self.branch(node, mv));
        self.end_at(end);
    }

    /// Makes the main line end at `end`.
    pub(crate) fn end_at(&mut self, end: NodeId) {
        let mut parent = NodeId::ROOT;
        for node in self.path(end) {
            if self.node(parent).first_child != Some(node) {
                let others = self.children(parent).filter(|&child| child != node);
                self.set_children(parent, iter::once(node).chain(others).collect());
            }
            parent = node;
        }
        self.end = end;
        for index in 0..self.nodes.len() {
            let first = self.nodes[index].first_child;
            if let Some(remarks) =
                first.and_then(|first| self.nodes[first.index()].remarks.as_mut())
            {
                remarks.fold_lead_in();
            }
        }
        self.nodes.shrink_to_fit();
    }

    pub(crate) fn remarks_mut(&mut self, node: NodeId) -> &mut Remarks {
        self.nodes[node.index()].remarks.get_or_insert_default()
    }

    fn last_of_line(&self, node: NodeId) -> NodeId {
        iter::successors(Some(node), |&node| self.node(node).first_child).last().unwrap_or(node)
    }

    fn set_children(&mut self, parent: NodeId, children: Vec<NodeId>) {
        let mut next = None;
        for child in children.into_iter().rev() {
            self.nodes[child.index()].next_sibling = next.replace(child);
        }
        self.nodes[parent.index()].first_child = next;
    }
}
