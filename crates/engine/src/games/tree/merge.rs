//! Putting together what was written in two copies of a game.

use super::{GameTree, NodeId, Remarks};
use crate::game::Game;

impl<G: Game> GameTree<G> {
    /// Adds the variations, signs and comments of `other`, unless that has another start. The main
    /// line stays. Where that of `other` leaves it, it becomes a variation, unless `other` is a bare
    /// list of moves.
    pub fn merge(&mut self, other: &GameTree<G>) {
        if self.start != other.start {
            return;
        }
        let mut other = other.clone();
        other.follow(&self.moves(self.end).collect::<Vec<_>>());
        let mut waiting = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((ours, theirs)) = waiting.pop() {
            if other.remarks(theirs) != Remarks::NONE {
                merge_remarks(self.remarks_mut(ours), other.remarks(theirs));
            }
            for child in other.children(theirs) {
                waiting.extend(other.move_to(child).map(|mv| (self.branch(ours, mv), child)));
            }
        }
        self.end_at(self.end);
    }
}

fn merge_remarks(ours: &mut Remarks, theirs: &Remarks) {
    theirs.signs.iter().for_each(|&sign| ours.add_sign(sign));
    if !ours.comment.contains(&theirs.lead_in) {
        merge_text(&mut ours.lead_in, &theirs.lead_in);
    }
    merge_text(&mut ours.comment, &theirs.comment);
    let lines: Vec<_> =
        theirs.lines.iter().filter(|&it| !ours.lines.contains(it)).cloned().collect();
    ours.lines.extend(lines);
}

/// A text that holds the other is taken for a later version of it. Otherwise both are kept.
fn merge_text(ours: &mut String, theirs: &str) {
    if theirs.contains(ours.as_str()) {
        theirs.clone_into(ours);
    } else if !ours.contains(theirs) {
        *ours = format!("{ours} {theirs}");
    }
}
