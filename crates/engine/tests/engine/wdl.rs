//! Wins, draws and losses.

use ninefold::{Grid, Rules, Score, Ultimate, Wdl};

use crate::support::{random_game, random_plies};

in_every_game!(the_shares_add_up_and_agree_with_the_chance, a_proof_is_all_of_one_kind);

fn the_shares_add_up_and_agree_with_the_chance<G: Grid>(start: G) {
    for position in random_plies(start, 2).map(|ply| ply.before) {
        for estimate in [-20_000, -3000, -400, -1, 0, 50, 700, 20_000] {
            let score = Score::from_estimate(estimate);
            let wdl @ Wdl { win, draw, loss } = Wdl::of(&position, score);
            assert!([win, draw, loss].iter().all(|it| (0.0..=1.0).contains(it)), "{wdl:?}");
            assert!((win + draw + loss - 1.0).abs() < 1e-9, "{wdl:?}");
            assert!((win + draw / 2.0 - score.chance()).abs() < 1e-9, "{wdl:?}");
            let opponent = Wdl::of(&position, Score::from_estimate(-estimate));
            assert!((opponent.flipped().win - win).abs() < 1e-9, "{wdl:?} and {opponent:?}");
        }
    }
}

fn a_proof_is_all_of_one_kind<G: Grid>(start: G) {
    let shares = [Score::win_in(5), Score::DRAW, Score::loss_in(4)].map(|score| {
        let Wdl { win, draw, loss } = Wdl::of(&start, score);
        [win, draw, loss]
    });
    assert_eq!(shares, [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]);
}

#[test]
fn an_even_opening_is_nearly_always_drawn_only_under_the_standard_rules() {
    let draws = |rules| {
        let opening = random_game(Ultimate::new(rules), 1)[6].before;
        Wdl::of(&opening, Score::from_estimate(0)).draw
    };
    assert!(draws(Rules::Standard) > 0.85);
    assert!(
        [Rules::Original, Rules::CodinGame].map(draws).iter().all(|it| (0.2..0.8).contains(it))
    );
}
