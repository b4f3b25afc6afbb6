//! Positions to test on, and plain versions of what the engine does cleverly.

use std::collections::HashMap;
use std::hash::Hash;

use ninefold::{Engine, Game, Grid, Limits, Outcome, Score};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A move, with the positions before and after it.
#[derive(Clone, Copy, Debug)]
pub struct Ply<G: Game> {
    pub before: G,
    pub mv: G::Move,
    pub after: G,
}

/// A game from `start` to its end, in which `pick` chooses an index below the number of moves.
pub fn game_by<G: Game + Copy>(start: G, mut pick: impl FnMut(usize) -> usize) -> Vec<Ply<G>> {
    let mut next = |before: G| {
        let mut moves = before.legal_moves();
        let mv = moves.nth(pick(moves.len().max(1)))?;
        Some(Ply { before, mv, after: before.play(mv).unwrap() })
    };
    std::iter::successors(next(start), |ply| next(ply.after)).collect()
}

pub fn random_game<G: Game + Copy>(start: G, seed: u64) -> Vec<Ply<G>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    game_by(start, |moves| rng.random_range(0..moves as u32) as usize)
}

/// The plies of this many random games.
pub fn random_plies<G: Game + Copy>(start: G, games: u64) -> impl Iterator<Item = Ply<G>> {
    (0..games).flat_map(move |seed| random_game(start, seed))
}

/// From each random game that gets so far, the first position with at most this many plies left.
pub fn endgames<G: Game + Copy>(start: G, plies_left: u32) -> impl Iterator<Item = G> {
    (0..).filter_map(move |seed| {
        let mut positions = random_game(start, seed).into_iter().map(|ply| ply.before);
        positions.find(|position| position.max_plies_left() <= plies_left)
    })
}

pub fn squares<G: Grid>() -> impl Iterator<Item = G::Move> {
    (0..G::SIZE * G::SIZE).map(|index| G::square_at(index / G::SIZE, index % G::SIZE).unwrap())
}

pub fn play<G: Grid>(start: G, moves: &str) -> G {
    let moves = moves.split_whitespace().map(|text| text.parse().unwrap());
    moves.fold(start, |position, mv| position.play(mv).unwrap())
}

pub fn wins_at_once<G: Game>(position: &G, mv: G::Move) -> bool {
    position.play_unchecked(mv).outcome() == Some(Outcome::Win(position.side_to_move()))
}

/// The score of a finished game for the side to move.
pub fn final_score<G: Game>(position: &G) -> Option<Score> {
    position.outcome().map(|outcome| match outcome.winner() {
        None => Score::DRAW,
        Some(winner) if winner == position.side_to_move() => Score::win_in(0),
        Some(_) => Score::loss_in(0),
    })
}

/// What a move is worth, given the score of the position that it leads to.
pub fn backed_up(score: Score) -> Score {
    match (score.plies_to_win(), score.plies_to_loss(), score.estimate()) {
        (Some(plies), ..) => Score::loss_in(plies + 1),
        (_, Some(plies), _) => Score::win_in(plies + 1),
        (.., Some(estimate)) => Score::from_estimate(-estimate),
        _ => Score::DRAW,
    }
}

/// What `mv` is worth, given a way to score the position after it, whoever moves there.
pub fn score_of_move<G: Game>(position: &G, mv: G::Move, score: impl FnOnce(&G) -> Score) -> Score {
    let after = position.play_unchecked(mv);
    match score(&after) {
        score if after.side_to_move() != position.side_to_move() => backed_up(score),
        score => match (score.plies_to_win(), score.plies_to_loss()) {
            (Some(plies), _) => Score::win_in(plies + 1),
            (_, Some(plies)) => Score::loss_in(plies + 1),
            _ => score,
        },
    }
}

/// The score by plain minimax, which `truths` then holds for every unfinished position of the tree.
pub fn brute_force<G: Game + Hash>(position: &G, truths: &mut HashMap<G, Score>) -> Score {
    if let Some(score) = final_score(position).or(truths.get(position).copied()) {
        return score;
    }
    let moves = position.legal_moves();
    let scores = moves.map(|mv| score_of_move(position, mv, |after| brute_force(after, truths)));
    let score = scores.max().unwrap();
    truths.insert(position.clone(), score);
    score
}

pub fn solved<G: Game>(solver: &mut Engine<G>, position: &G) -> Score {
    solver.solve(position, &Limits::new(), |_| {}).score().unwrap()
}

/// With the smallest table, which is quick to make and soon overflows.
pub fn small<G: Game>(mut engine: Engine<G>) -> Engine<G> {
    engine.set_table_size(1).unwrap();
    engine
}

/// The main line of the one game or position in `text`.
pub fn pasted<G: Grid>(
    reader: ninefold::Reader,
    text: &str,
) -> Result<ninefold::History<G>, ninefold::ParseError> {
    Ok(reader.game(G::KIND).read(text)?.value().only()?.history().clone())
}
