//! A game and its review.

use ninefold::{
    Grid, History, Judgement, Notation, Record, Review, ReviewedMove, Side, StopHandle,
};

use crate::terminal::Progress;

pub struct Study<'a, G: Grid> {
    pub record: &'a Record<G>,
    /// Of every move.
    pub review: Review<G::Move>,
    /// Of the moves that the players chose, by which they are judged.
    pub chosen: Review<G::Move>,
    notation: Notation,
}

impl<'a, G: Grid> Study<'a, G> {
    /// Its moves will be written in `notation`, if the game has that.
    pub fn new(record: &'a Record<G>, notation: Notation, label: &str) -> Self {
        let review_of = |history: &History<G>| {
            let bar = Progress::bar(label.to_owned());
            Review::of(history, &StopHandle::new(), |done, total| bar.advance(done, total))
                .expect("nothing else holds the stop handle")
        };
        let (history, dictated) = (record.history(), record.dictated());
        let review = review_of(history);
        let mut rest = History::new(history.positions()[dictated]);
        history.moves()[dictated..].iter().for_each(|&mv| rest.play(mv).expect("it was played"));
        // A review works back from the end, so the two agree on the moves that they share.
        let chosen = if dictated == 0 { review.clone() } else { review_of(&rest) };
        Study { record, review, chosen, notation }
    }

    /// Plies are counted from 1. A dictated move has no judgement.
    pub fn judgement(&self, ply: usize, mv: &ReviewedMove<G::Move>) -> Option<Judgement> {
        mv.judgement().filter(|_| ply > self.record.dictated())
    }

    pub fn spell(&self, side: Side, mv: G::Move) -> String {
        self.notation.write::<G>(side, mv).unwrap_or_else(|| mv.to_string())
    }
}
