//! A game in which a side may move again, against brute force.

use std::cmp::Ordering;
use std::collections::HashMap;

use ninefold::{Ai, Engine, Evaluator, Game, GameResult, Limits, Outcome, Question, Score, Side};

use super::{TrustedNoise, assert_true, minimax, noise, score_of_move};
use crate::support::{final_score, small};

/// Kalah with three pits a side. Each side's store follows its pits, and a last seed that falls
/// into it gives another turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Kalah {
    seeds: [u8; 8],
    mover: Side,
}

impl Kalah {
    fn pits(&self, side: Side) -> &[u8] {
        &self.seeds[4 * side as usize..][..3]
    }
}

impl Game for Kalah {
    type Move = usize;
    const MOVE_COUNT: usize = 3;

    fn move_index(pit: usize) -> usize {
        pit
    }

    fn side_to_move(&self) -> Side {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        let [x, o] = [&self.seeds[..4], &self.seeds[4..]].map(|half| half.iter().sum::<u8>());
        Side::BOTH.iter().any(|&side| self.pits(side) == [0; 3]).then(|| match x.cmp(&o) {
            Ordering::Greater => Outcome::Win(Side::X),
            Ordering::Less => Outcome::Win(Side::O),
            Ordering::Equal => Outcome::Draw,
        })
    }

    fn legal_moves(&self) -> impl ExactSizeIterator<Item = usize> + use<> {
        let pits = (0..3).filter(|&pit| self.outcome().is_none() && self.pits(self.mover)[pit] > 0);
        pits.collect::<Vec<_>>().into_iter()
    }

    fn play_unchecked(&self, pit: usize) -> Kalah {
        let (mut seeds, store) = (self.seeds, 4 * self.mover as usize + 3);
        let mut last = store - 3 + pit;
        for _ in 0..std::mem::take(&mut seeds[last]) {
            last = (last + if (last + 1) % 8 == (store + 4) % 8 { 2 } else { 1 }) % 8;
            seeds[last] += 1;
        }
        if (store - 3..store).contains(&last) && seeds[last] == 1 && seeds[6 - last] > 0 {
            seeds[store] += std::mem::take(&mut seeds[last]) + std::mem::take(&mut seeds[6 - last]);
        }
        Kalah { seeds, mover: if last == store { self.mover } else { self.mover.other() } }
    }

    fn key(&self) -> u64 {
        u64::from_le_bytes(self.seeds) << 1 | self.mover as u64
    }
}

fn brute_force(position: Kalah, truths: &mut HashMap<Kalah, Score>) -> Score {
    if let Some(score) = final_score(&position).or(truths.get(&position).copied()) {
        return score;
    }
    let moves = position.legal_moves();
    let scores = moves.map(|mv| score_of_move(&position, mv, |after| brute_force(*after, truths)));
    let score = scores.max().unwrap();
    truths.insert(position, score);
    score
}

/// Every position that can follow the start with three seeds a pit, and a sample of them.
fn truths() -> (HashMap<Kalah, Score>, Vec<Kalah>) {
    let mut truths = HashMap::new();
    brute_force(Kalah { seeds: [3, 3, 3, 0, 3, 3, 3, 0], mover: Side::X }, &mut truths);
    let mut all: Vec<_> = truths.keys().copied().collect();
    all.sort_by_key(|position| (position.seeds[3] + position.seeds[7], position.key()));
    let sample = all[..100].iter().chain(all.iter().step_by(all.len() / 200)).copied().collect();
    (truths, sample)
}

fn engine(evaluator: impl Evaluator<Kalah>, threads: usize) -> Engine<Kalah> {
    let mut engine = small(Engine::new(evaluator));
    engine.set_threads(threads).unwrap();
    engine
}

#[test]
fn both_provers_and_the_search_agree_with_brute_force() {
    let ((mut truths, sample), none) = (truths(), Limits::new());
    let mut engines = [1, 2].map(|n| [engine(noise::<Kalah>, n), engine(TrustedNoise, n)]);
    for (index, position) in sample.into_iter().enumerate() {
        let (truth, engine) = (truths[&position], &mut engines[index / 2 % 2][index % 2]);
        let mut of_move = |mv| score_of_move(&position, mv, |&p| brute_force(p, &mut truths));
        engine.clear();
        for line in engine.analyze(&position, &none.clone().nodes(300), |_| {}).unwrap().lines() {
            assert_true(line.score(), of_move(line.first_move()), || format!("{position:?}"));
        }
        let found = engine.solve_for(&position, Question::Result, &none, |_| {});
        assert_eq!(found.result(), truth.result(), "{position:?}");
        assert_eq!(of_move(found.best_move().unwrap()).result(), truth.result(), "{position:?}");
        let found = engine.solve_for(&position, Question::WinWithin(9), &none, |_| {});
        assert_eq!(found.result() == Some(GameResult::Win), truth >= Score::win_in(9));

        let best: Vec<_> = position.legal_moves().filter(|&mv| of_move(mv) == truth).collect();
        let found = engine.solve(&position, &none, |_| {});
        assert_eq!((found.score(), found.best_moves()), (Some(truth), &best[..]), "{position:?}");
        for line in engine.analyze(&position, &none, |_| {}).unwrap().lines() {
            assert_eq!(line.score(), of_move(line.first_move()), "{position:?}");
        }
    }
}

#[test]
fn a_search_to_a_depth_equals_plain_minimax() {
    let mut engine = engine(noise::<Kalah>, 1);
    for (position, depth) in truths().1.into_iter().zip((1..=7).cycle()) {
        engine.clear();
        let found = engine.search(&position, &Limits::new().depth(depth), |_| {}).unwrap().score();
        let expected = minimax(&position, depth);
        assert_eq!((found.chance(), found.plies()), (expected.chance(), expected.plies()));
    }
}

#[test]
fn a_player_keeps_the_result_and_its_line_ends_the_game() {
    let (truths, sample) = truths();
    let mut ai = Ai::new(engine(TrustedNoise, 1), Limits::new());
    // No time is spent on a forced move.
    for position in sample.into_iter().filter(|position| position.legal_moves().len() > 1) {
        let found = ai.choose(&position, &Limits::new(), |_| {}).unwrap();
        let (line, truth) = (found.best_line().moves(), truths[&position]);
        let end = line.iter().fold(position, |now, &mv| now.play(mv).unwrap());
        let winner = match truth.result() {
            Some(GameResult::Win) => Some(position.mover),
            Some(GameResult::Loss) => Some(position.mover.other()),
            _ => None,
        };
        assert_eq!((found.score(), end.outcome().unwrap().winner()), (truth, winner));
        assert!(truth.plies().is_none_or(|plies| plies as usize == line.len()));
    }
}
