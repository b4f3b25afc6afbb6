//! What a review says of one move, and draws for it.

use ninefold::{Grid, Judgement, ReviewedMove};

use super::Reviewing;
use crate::explanation::Explanation;
use crate::look::Icon;
use crate::mode::moves;
use crate::scene::Scene;
use crate::view::{Button, Cell, Ghost, Item, Tone};
use crate::{ReviewAction, msg, tr, words};

/// How many replies are drawn for a fault with no reason.
const REPLIES: usize = 3;

pub fn tone(judgement: Judgement) -> Tone {
    match judgement {
        Judgement::Inaccuracy => Tone::Doubtful,
        Judgement::Mistake => Tone::Poor,
        _ => Tone::Bad,
    }
}

/// Draws a move at fault in the position `before`, and says why it is bad or else what it cost.
pub fn show_fault<G: Grid>(scene: &mut Scene<G>, before: &G, fault: &ReviewedMove<Cell>) -> String {
    let Some(reason) = fault.reason() else {
        return show_replies(scene, before, fault);
    };
    let why = Explanation::of_reason(before, reason);
    why.draw(scene);
    mark(scene, before, fault);
    why.text
}

/// Draws a fault with no word on why it is bad, on the position after it: only the first replies
/// that the engine expects. Says that, and what the move cost.
pub fn show_replies<G: Grid>(
    scene: &mut Scene<G>,
    before: &G,
    fault: &ReviewedMove<Cell>,
) -> String {
    scene.show_move(before, fault.played(), fault.judgement().map_or(Tone::Bad, tone));
    let replies = Vec::from_iter(fault.line().iter().copied().skip(1).take(REPLIES));
    scene.show_line(&replies);
    let (text, next) = (tr!("reason-replies"), words::account(fault));
    if replies.is_empty() { next } else { tr!("reason-sentences", text, next) }
}

/// Tints the square of a fault, which has a faint mark if the board shows the position before it.
fn mark<G: Grid>(scene: &mut Scene<G>, before: &G, fault: &ReviewedMove<Cell>) {
    let cell = fault.played();
    scene.highlight(cell, fault.judgement().map_or(Tone::Bad, tone));
    if scene.position == *before {
        scene.layers.ghosts.push(Ghost { cell, side: fault.side(), number: None });
    }
}

/// The card for the move that is shown, which is drawn in `scene`.
pub(super) fn card<G: Grid>(review: &Reviewing<G>, scene: &mut Scene<G>) -> Item {
    let Some(verdict) = review.verdict(review.ply()) else {
        return Item::card(msg!("before-first-move"), Tone::Plain);
    };
    let (before, best) = (review.before(review.ply()), verdict.best_move());
    let merit = review.merits[review.ply() - 1];
    let is_best = verdict.played() == best;
    match verdict.judgement() {
        Some(_) if review.is_revealed => {
            let score = verdict.best_score();
            let why = Explanation::of_advice(before, verdict.best_line(), score, merit);
            why.draw(scene);
            mark(scene, before, verdict);
            let (side, square) = (verdict.side(), moves::name::<G>(best));
            let text = match why.text.is_empty() {
                true => words::score::explained(
                    tr!("better-worth", side, score = words::score::plain(score)),
                    &[score],
                ),
                false => why.text,
            };
            Item::Card(tr!("better-move", square), text, Tone::Good)
        }
        Some(judgement) => {
            let mut text = show_fault(scene, before, verdict);
            if review.is_whole && verdict.reason().is_some() {
                text = format!("{text}\n{}", words::account(verdict));
            }
            Item::Card(tr!("fault-shown", judgement), text, tone(judgement))
        }
        None if verdict.is_dictated() => {
            Item::Card(tr!("move-dictated"), words::account(verdict), Tone::Plain)
        }
        None => {
            // The merit is the best move's, and its words speak of a move in green.
            let merit = merit.filter(|_| is_best && !review.is_whole);
            let merit = merit.map(|merit| Explanation::of_merit(before, best, merit));
            match &merit {
                Some(merit) => {
                    merit.draw(scene);
                    let side = verdict.side();
                    scene.layers.ghosts.push(Ghost { cell: best, side, number: None });
                }
                None if review.is_whole => {}
                None => scene.show_move(before, verdict.played(), Tone::Good),
            }
            let heading = if is_best { tr!("move-best") } else { tr!("move-sound") };
            Item::Card(heading, merit.map_or(words::account(verdict), |it| it.text), Tone::Good)
        }
    }
}

/// From a fault to its better move, and from that to playing it.
pub(super) fn steps<G: Grid>(review: &Reviewing<G>) -> Vec<Button> {
    let retry = |label| Button::new(label, ReviewAction::Retry).icon(Icon::UNDO);
    if !review.shows_better() {
        let better = Button::new(msg!("show-better"), ReviewAction::Reveal(true)).icon(Icon::HINT);
        return vec![better.primary(), retry(msg!("retry"))];
    }
    let why = Button::new(msg!("show-why"), ReviewAction::Reveal(false));
    [retry(msg!("practise-it")).primary()]
        .into_iter()
        .chain(review.is_revealed.then_some(why))
        .collect()
}
