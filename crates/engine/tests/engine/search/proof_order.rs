//! What makes the alpha-beta prover fast, counted in nodes.

use ninefold::{Engine, Evaluator, Game, Limits, Score};

use super::{TrustedNoise, noise};
use crate::connect_four::ConnectFour;
use crate::support::{endgames, small};

/// The scores of some middle games, and the nodes that they took.
fn solve_all(evaluator: impl Evaluator<ConnectFour>) -> (Vec<Score>, u64) {
    let (mut engine, mut nodes) = (small(Engine::new(evaluator)), 0);
    let scores = endgames(ConnectFour::default(), 24).take(20).map(|position| {
        let solution = engine.solve(&position, &Limits::new(), |_| {});
        nodes += solution.nodes();
        solution.score().unwrap()
    });
    (scores.collect(), nodes)
}

#[test]
fn a_good_evaluation_shortens_proofs() {
    let (good, none) = (solve_all(ConnectFour::evaluate), solve_all(|_: &ConnectFour| 0));
    assert_eq!(good.0, none.0);
    assert!(3 * good.1 < 2 * none.1, "{} nodes against {}", good.1, none.1);
}

/// The checks of [`TrustedNoise`] on its state, in an evaluator that is not selective.
struct Untrusted;

impl<G: Game + Copy> Evaluator<G> for Untrusted {
    type State = G;

    fn init(&self, position: &G) -> G {
        *position
    }

    fn update(&self, child: &mut G, parent: &G, before: &G, mv: G::Move, after: &G) {
        TrustedNoise.update(child, parent, before, mv, after);
    }

    fn evaluate(&self, state: &G, position: &G) -> i32 {
        TrustedNoise.evaluate(state, position)
    }
}

#[test]
fn an_evaluators_state_follows_the_proof() {
    assert_eq!(solve_all(Untrusted), solve_all(noise::<ConnectFour>));
}

#[test]
fn short_wins_early_in_a_game_take_few_nodes() {
    let mut engine = small(Engine::new(ConnectFour::evaluate));
    let is_short = |score: &Score| score.plies().is_some_and(|plies| (5..=9).contains(&plies));
    let mut short_wins = 0;
    for position in endgames(ConnectFour::default(), 32).take(500) {
        let searched = engine.search(&position, &Limits::new().depth(9), |_| {}).unwrap().score();
        if is_short(&searched) {
            engine.clear();
            let solution = engine.solve(&position, &Limits::new().nodes(20_000), |_| {});
            assert_eq!(solution.score(), Some(searched), "{position:?}");
            short_wins += 1;
        }
    }
    assert!(short_wins >= 10, "{short_wins}");
}
