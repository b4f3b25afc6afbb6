//! The search against plain minimax and against the solver.

mod extra_turns;
mod kept_wins;
mod proof_order;
mod unknown_length;

use std::collections::HashMap;

use ninefold::{Analysis, Engine, Evaluator, Game, Grid, Limits, Outcome, Score, Side};

use crate::support::{
    backed_up, endgames, final_score, random_game, random_plies, score_of_move, small, solved,
    wins_at_once,
};

in_every_game!(
    equals_plain_minimax,
    reports_only_true_results,
    takes_a_win_in_one_over_later_wins,
    keeps_distances_true_through_a_whole_game,
    evaluator_states_follow_their_positions,
);

/// A game without its knowledge, which would let the search see further than its depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Bare<G>(G);

impl<G: Game> Game for Bare<G> {
    type Move = G::Move;
    const MOVE_COUNT: usize = G::MOVE_COUNT;

    fn move_index(mv: G::Move) -> usize {
        G::move_index(mv)
    }

    fn side_to_move(&self) -> Side {
        self.0.side_to_move()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn legal_moves(&self) -> impl ExactSizeIterator<Item = G::Move> + use<G> {
        self.0.legal_moves()
    }

    fn play_unchecked(&self, mv: G::Move) -> Self {
        Bare(self.0.play_unchecked(mv))
    }

    fn key(&self) -> u64 {
        self.0.key()
    }
}

/// An estimate that has nothing to do with the truth. It is odd, so it never ties with a draw.
fn noise<G: Game>(position: &G) -> i32 {
    let hash = (position.key() ^ position.key() >> 27).wrapping_mul(0x2545_F491_4F6C_DD1D);
    (hash as i64 >> 53) as i32 | 1
}

/// Noise that the search is told to trust. Its state is the position, so it sees any mix-up.
struct TrustedNoise;

impl<G: Game + Copy> Evaluator<G> for TrustedNoise {
    type State = G;
    const SELECTIVE: bool = true;

    fn init(&self, position: &G) -> G {
        *position
    }

    fn update(&self, child: &mut G, parent: &G, before: &G, mv: G::Move, after: &G) {
        assert_eq!((parent, &before.play_unchecked(mv)), (before, after));
        *child = *after;
    }

    fn evaluate(&self, state: &G, position: &G) -> i32 {
        assert_eq!((state, position.outcome()), (position, None));
        noise(position)
    }
}

fn minimax<G: Game>(position: &G, depth: u32) -> Score {
    final_score(position).unwrap_or_else(|| match depth {
        0 => Score::from_estimate(noise(position)),
        _ => position.legal_moves().map(|mv| minimax_move(position, mv, depth)).max().unwrap(),
    })
}

fn minimax_move<G: Game>(position: &G, mv: G::Move, depth: u32) -> Score {
    score_of_move(position, mv, |after| minimax(after, depth - 1))
}

fn equals_plain_minimax<G: Grid>(start: G) {
    let mut engine = small(Engine::new(noise::<Bare<G>>));
    let reading = |score: Score| (score.chance(), score.plies_to_win(), score.plies_to_loss());
    for (index, ply) in random_plies(start, 3).enumerate() {
        let (position, depth) = (Bare(ply.before), 1 + index as u32 % 4);
        let limits = Limits::new().depth(depth);
        engine.clear();
        let best = engine.search(&position, &limits, |_| {}).unwrap();
        assert_eq!(reading(best.score()), reading(minimax(&position, depth)), "{}", ply.before);
        engine.clear();
        let all = engine.analyze(&position, &limits, |_| {}).unwrap();
        assert_eq!(all.lines().len(), position.legal_moves().len());
        assert!(all.lines().is_sorted_by(|a, b| a.score() >= b.score()));
        for line in all.lines().iter().chain(best.lines()) {
            let expected = minimax_move(&position, line.first_move(), depth);
            assert_eq!(reading(line.score()), reading(expected), "{} at {depth}", ply.before);
        }
    }
}

/// Positions that are solved quickly, but not at a glance.
fn solvable<G: Grid>(start: G) -> impl Iterator<Item = G> {
    endgames(start, 19)
}

fn assert_true(claim: Score, truth: Score, context: impl Fn() -> String) {
    let holds = match (claim.plies_to_win(), claim.plies_to_loss()) {
        _ if claim.is_exact() => claim == truth,
        (Some(plies), _) => truth >= Score::win_in(plies),
        (_, Some(plies)) => truth <= Score::loss_in(plies),
        _ => true,
    };
    assert!(holds, "claimed {claim}, but it is {truth}: {}", context());
}

fn check_claims<G: Grid>(position: G, truths: &HashMap<G::Move, Score>, found: &Analysis<G::Move>) {
    for line in found.lines() {
        assert_true(line.score(), truths[&line.first_move()], || format!("{position} {line:?}"));
        line.moves().iter().fold(position, |position, &mv| position.play(mv).unwrap());
    }
    // The best move's loss is read as the position's.
    if found.score().plies_to_loss().is_some() {
        let truth = *truths.values().max().unwrap();
        assert!(truth < Score::DRAW, "{position} is {truth}, not lost: {found:?}");
    }
}

fn reports_only_true_results<G: Grid>(start: G) {
    let mut solver = G::engine();
    let mut engines = [G::engine(), Engine::new(TrustedNoise), Engine::new(noise::<G>)].map(small);
    for (index, position) in solvable(start).take(24).enumerate() {
        let mut truth = |mv| (mv, backed_up(solved(&mut solver, &position.play_unchecked(mv))));
        let truths: HashMap<_, _> = position.legal_moves().map(&mut truth).collect();
        let check = |found: &Analysis<G::Move>| check_claims(position, &truths, found);
        let engine = &mut engines[index % 3];
        engine.set_threads(if index % 4 == 3 { 3 } else { 1 }).unwrap();
        let by_nodes = (0..14).map(|power| Limits::new().nodes(1 << power));
        for limits in by_nodes.chain([2, 5, 9].map(|depth| Limits::new().depth(depth))) {
            engine.clear();
            engine.search(&position, &limits, check);
            engine.analyze(&position, &limits, check);
        }
        let best = engine.search(&position, &Limits::new(), check).unwrap();
        assert_eq!(Some(&best.score()), truths.values().max(), "{position}");
        let all = engine.analyze(&position, &Limits::new(), check).unwrap();
        assert!(all.lines().iter().all(|line| line.score().is_exact()), "{position}");
    }
}

fn takes_a_win_in_one_over_later_wins<G: Grid>(start: G) {
    let mut engine = small(G::engine());
    engine.set_seed(1);
    let last_plies = (0..60).filter_map(|seed| random_game(start, seed).pop());
    for ply in last_plies.filter(|ply| wins_at_once(&ply.before, ply.mv)) {
        for limits in [Limits::new(), Limits::new().depth(6), Limits::new().nodes(0)] {
            let found = engine.search(&ply.before, &limits, |_| {}).unwrap();
            assert!(wins_at_once(&ply.before, found.best_move()), "{}", ply.before);
            assert_eq!(found.score(), Score::win_in(1));
        }
    }
}

/// The winner hurries and the loser resists, so the game lasts exactly as long as first announced,
/// although every later search meets the table's entries at another distance from its root.
fn keeps_distances_true_through_a_whole_game<G: Grid>(start: G) {
    let mut engine = small(G::engine());
    for mut position in solvable(start).take(20) {
        let mut scores = Vec::new();
        while let Some(found) = engine.search(&position, &Limits::new(), |_| {}) {
            scores.push(found.score());
            position = position.play(found.best_move()).unwrap();
        }
        scores.extend(final_score(&position));
        assert!(scores.windows(2).all(|pair| pair[0] == backed_up(pair[1])), "{scores:?}");
    }
}

fn evaluator_states_follow_their_positions<G: Grid>(start: G) {
    let mut engine = small(Engine::new(TrustedNoise));
    for ply in random_game(start, 5) {
        let found = engine.search(&ply.before, &Limits::new().nodes(5_000), |_| {}).unwrap();
        assert!(ply.before.play(found.best_move()).is_ok());
    }
}
