//! Writing a review into its game.

use super::Record;
use crate::game::Score;
use crate::games::{GameTree, Grid, NodeId, Sign};
use crate::review::{Judgement, Review, ReviewedMove};

impl<G: Grid> Record<G> {
    /// The same game with the verdicts of its `review`. Each fault gets a sign, a comment, the
    /// better line as a variation, and the line that punishes it.
    ///
    /// What was written before stays, and writing the same review again adds nothing. Moves that
    /// were [dictated](Record::dictated) get no verdict, nor do those that the review is not about.
    #[must_use]
    pub fn with_review(self, review: &Review<G::Move>) -> Record<G> {
        let (dictated, mut annotated) = (self.dictated(), self.tree().clone());
        let tree = &mut annotated;
        let main_line = tree.path(tree.end()).into_iter().zip(review.moves());
        let plies: Vec<_> =
            main_line.take_while(|(node, mv)| tree.move_to(*node) == Some(mv.played())).collect();
        for (node, reviewed) in plies.into_iter().skip(dictated) {
            let (Some(judgement), Some(before)) = (reviewed.judgement(), tree.parent(node)) else {
                continue;
            };
            let (comment, remarks) = (comment(judgement, reviewed), tree.remarks_mut(node));
            Sign::read(judgement.symbol()).into_iter().for_each(|sign| remarks.add_sign(sign));
            if !remarks.comment.contains(&comment) {
                let dash = if remarks.comment.is_empty() { "" } else { "— " };
                remarks.add_comment(&format!("{dash}{comment}"));
            }
            add_line(tree, before, reviewed.best_line());
            add_line(tree, before, reviewed.line());
        }
        self.with_tree(annotated)
    }
}

fn comment<M: Copy>(judgement: Judgement, mv: &ReviewedMove<M>) -> String {
    let chance = |score: Score| (100.0 * score.chance()).round();
    let reason = mv.reason().map(|reason| format!(": {reason}")).unwrap_or_default();
    format!("{judgement}, {}% → {}%{reason}", chance(mv.best_score()), chance(mv.score()))
}

/// Adds as many of the moves as are legal.
fn add_line<G: Grid>(tree: &mut GameTree<G>, mut node: NodeId, line: &[G::Move]) {
    for &mv in line {
        let Ok(next) = tree.add_variation(node, mv) else { return };
        node = next;
    }
}
