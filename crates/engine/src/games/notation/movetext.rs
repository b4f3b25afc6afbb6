//! A tree as text.

use super::spelling::Notation;
use super::text::escape;
use super::token::BRACES;
use crate::game::Side;
use crate::games::{GameTree, Grid, NodeId};

const INDENT: &str = "   ";

/// A numbered line for each move of X and O's answer, with the variations indented below them.
/// The asides of the root are left to the caller. `notation` is one that the game has.
pub(crate) fn numbered<G: Grid>(tree: &GameTree<G>, notation: Notation) -> String {
    let first_half = usize::from(tree.start().side_to_move() == Side::O);
    let mut writer = Writer {
        tree,
        notation,
        text: String::new(),
        depth: 0,
        needs_number: true,
        needs_line: false,
    };
    writer.comment(tree.comment(tree.root()));
    writer.rest_of_line(tree.root(), first_half);
    writer.text
}

struct Writer<'a, G: Grid> {
    tree: &'a GameTree<G>,
    notation: Notation,
    text: String,
    /// How many variations are open.
    depth: usize,
    needs_number: bool,
    needs_line: bool,
}

impl<G: Grid> Writer<'_, G> {
    /// All that follows `node`. `half` counts the moves before the next one, from a move of X.
    fn rest_of_line(&mut self, mut node: NodeId, mut half: usize) {
        let tree = self.tree;
        while let Some(next) = tree.children(node).next() {
            if node == tree.end() && self.depth == 0 {
                return self.beyond_the_end(half);
            }
            self.ply(next, half);
            self.remarks(next);
            tree.children(node).skip(1).for_each(|other| self.variation(other, half));
            (node, half) = (next, half + 1);
        }
    }

    /// Moves that go on from the end of the game are a variation that repeats its last move.
    fn beyond_the_end(&mut self, half: usize) {
        let (tree, end) = (self.tree, self.tree.end());
        if end == tree.root() {
            return tree.children(end).for_each(|first| self.variation(first, half));
        }
        self.parenthesised(|writer| {
            writer.ply(end, half - 1);
            writer.rest_of_line(end, half);
        });
    }

    fn variation(&mut self, first: NodeId, half: usize) {
        self.parenthesised(|writer| {
            writer.comment(&writer.tree.remarks(first).lead_in);
            writer.ply(first, half);
            writer.remarks(first);
            writer.rest_of_line(first, half + 1);
        });
    }

    fn parenthesised(&mut self, write: impl FnOnce(&mut Self)) {
        self.needs_line |= self.depth == 0;
        self.depth += 1;
        self.word("(");
        self.needs_number = true;
        write(self);
        if self.needs_line {
            self.word(")")
        } else {
            self.text.push(')')
        }
        self.depth -= 1;
        (self.needs_number, self.needs_line) = (true, self.depth == 0);
    }

    fn ply(&mut self, node: NodeId, half: usize) {
        let (side, turn) = (Side::BOTH[half % 2], half / 2 + 1);
        if side == Side::X {
            self.needs_line |= self.depth == 0;
            self.word(&format!("{turn}."));
        } else if self.needs_number {
            self.needs_line |= self.depth == 0;
            self.word(&format!("{turn}..."));
        }
        let text = self.tree.move_to(node).and_then(|mv| self.notation.write::<G>(side, mv));
        self.word(&text.unwrap_or_default());
        self.needs_number = false;
    }

    fn remarks(&mut self, node: NodeId) {
        let remarks = self.tree.remarks(node);
        for (index, sign) in remarks.signs.iter().enumerate() {
            match sign.glyph() {
                Some(glyph) if index == 0 => self.text.push_str(glyph),
                _ => self.word(&format!("${}", sign.0)),
            }
        }
        self.comment(&remarks.comment);
        for line in &remarks.lines {
            self.text.extend(["\n", line]);
            (self.needs_number, self.needs_line) = (true, true);
        }
    }

    fn comment(&mut self, comment: &str) {
        if !comment.is_empty() {
            self.word(&format!("{{{}}}", escape(comment, BRACES)));
            self.needs_number = true;
        }
    }

    fn word(&mut self, word: &str) {
        match std::mem::take(&mut self.needs_line) {
            _ if self.text.is_empty() => {}
            true => self.text.extend(["\n", if self.depth > 0 { INDENT } else { "" }]),
            false if self.text.ends_with('(') => {}
            false => self.text.push(' '),
        }
        self.text.push_str(word);
    }
}
