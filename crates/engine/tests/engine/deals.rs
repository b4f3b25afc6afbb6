//! The starting positions of five.

use std::collections::HashSet;

use ninefold::{Deal, Five, Game, Grid, Score, Side};

use crate::support::{solved, squares};

#[test]
fn a_deal_is_balanced_and_unfinished() {
    // One in two hundred raw deals of eight marks holds a line.
    for (marks, deals) in [(2, 50), (4, 50), (6, 50), (8, 3_000)] {
        for seed in 0..deals {
            let position = Deal::any().with_marks(marks).unwrap().position(seed);
            let held =
                |side| squares::<Five>().filter(|&mv| position.mark(mv) == Some(side)).count();
            assert_eq!(Side::BOTH.map(held), [marks / 2; 2]);
            assert_eq!((position.side_to_move(), position.outcome()), (Side::X, None));
            assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}

#[test]
fn a_fair_deal_is_drawn_and_has_any_number_of_marks() {
    let mut solver = Five::engine();
    let deals: Vec<_> = (0..40).map(|seed| Deal::default().position(seed)).collect();
    assert!(deals.iter().all(|deal| solved(&mut solver, deal) == Score::DRAW));
    assert_eq!(deals.iter().map(Five::occupied).collect::<HashSet<_>>(), [2, 4, 6, 8].into());
    assert_eq!(deals[7], Deal::fair().position(7));
}

#[test]
fn x_wins_308_of_the_600_deals_of_two_marks() {
    let deal = Deal::any().with_marks(2).unwrap();
    let deals: HashSet<_> = (0..10_000).map(|seed| deal.position(seed)).collect();
    let mut solver = Five::engine();
    let scores: Vec<_> = deals.iter().map(|deal| solved(&mut solver, deal)).collect();
    let count = |order| scores.iter().filter(|&score| score.cmp(&Score::DRAW) == order).count();
    assert_eq!([1, 0, -1].map(|sign: i32| count(sign.cmp(&0))), [308, 292, 0]);
}

#[test]
fn other_numbers_of_marks_are_refused() {
    for marks in [0, 1, 3, 10, usize::MAX] {
        let error = Deal::fair().with_marks(marks).unwrap_err();
        assert_eq!(error.to_string(), format!("a deal has 2, 4, 6 or 8 marks, not {marks}"));
    }
}
