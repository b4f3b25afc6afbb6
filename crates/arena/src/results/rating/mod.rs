//! Ratings for several players at once, by maximum likelihood in the Bradley–Terry model.
//!
//! A player who is *d* above another expects 1 / (1 + e^−*d*) of their points. The ratings are those
//! at which each player expects just the points that it scored, and their mean is zero.

use std::f64::consts::LN_10;

use super::elo::{Elo, Pairs};
use super::likelihood::{DROP_AT_95, bisect};

const ELO_PER_UNIT: f64 = 400.0 / LN_10;
/// Half a point of one game, as a share of a pair.
const HALF_POINT: f64 = 0.25;
/// The most that the score of a pair can vary.
const MAX_VARIANCE: f64 = 0.25;
const MAX_STEPS: usize = 100;

type Matrix = Vec<Vec<f64>>;

/// The pairs that two players have played, from the side of the first. There is at least one.
#[derive(Clone, Copy)]
pub struct Meeting {
    pub players: [usize; 2],
    pub pairs: Pairs,
}

pub struct Ratings {
    pub players: Vec<Elo>,
    /// Whether some players won every game against all the others, which no finite ratings fit.
    pub has_sweep: bool,
}

/// A meeting as the fit sees it, counted in pairs.
struct Edge {
    players: [usize; 2],
    count: f64,
    points: f64,
}

impl Edge {
    fn lead(&self, ratings: &[f64]) -> f64 {
        ratings[self.players[0]] - ratings[self.players[1]]
    }

    fn expected(&self, ratings: &[f64]) -> f64 {
        1.0 / (1.0 + (-self.lead(ratings)).exp())
    }

    fn log_likelihood(&self, lead: f64) -> f64 {
        // The logarithm of 1 + e^lead, in a form that cannot overflow.
        self.points * lead - self.count * (lead.max(0.0) + (-lead.abs()).exp().ln_1p())
    }
}

/// Rates the players from 0 to `count`. The meetings must connect them all.
pub fn rate(count: usize, meetings: &[Meeting]) -> Ratings {
    let edge = |&Meeting { players, pairs }: &Meeting| Edge {
        players,
        count: pairs.count() as f64,
        points: pairs.sum(|score| score),
    };
    let mut edges: Vec<_> = meetings.iter().map(edge).collect();
    // Whether each player has lost any points, and whether it has won any.
    let mut bounded = vec![[false; 2]; count];
    for Edge { players: [a, b], count, points } in &edges {
        for (has_scored, scorer, other) in [(*points > 0.0, a, b), (points < count, b, a)] {
            bounded[*other][0] |= has_scored;
            bounded[*scorer][1] |= has_scored;
        }
    }
    let has_sweep = soften_sweeps(count, &mut edges);
    let (ratings, covariance) = fit(count, &edges);
    let drop = DROP_AT_95 * dispersion(meetings, &edges, &ratings);
    let elo = |player: usize| {
        let ([has_lost, has_won], estimate) = (bounded[player], ratings[player]);
        let reach = |is_bounded: bool, sign: f64| {
            // When this rating moves by 1, the others that fit best move by so much.
            let row = &covariance[player];
            let path: Vec<_> = row.iter().map(|c| sign * c / row[player]).collect();
            if is_bounded { distance_to_drop(&edges, &ratings, &path, drop) } else { f64::INFINITY }
        };
        Elo {
            estimate: estimate * ELO_PER_UNIT,
            low: (estimate - reach(has_won, -1.0)) * ELO_PER_UNIT,
            high: (estimate + reach(has_lost, 1.0)) * ELO_PER_UNIT,
        }
    };
    Ratings { players: (0..count).map(elo).collect(), has_sweep }
}

/// Gives half a point back where the gap would be infinite: between two players of whom one took no
/// points from the other, not even by way of others. Returns whether there was such a place.
fn soften_sweeps(count: usize, edges: &mut [Edge]) -> bool {
    let mut reaches = vec![vec![false; count]; count];
    for &Edge { players: [a, b], count, points } in &*edges {
        (reaches[a][b], reaches[b][a]) = (points > 0.0, points < count);
    }
    for via in 0..count {
        let onward = reaches[via].clone();
        for row in reaches.iter_mut().filter(|row| row[via]) {
            row.iter_mut().zip(&onward).for_each(|(reached, &onward)| *reached |= onward);
        }
    }
    let is_sweep = |&Edge { players: [a, b], .. }: &Edge| reaches[a][b] != reaches[b][a];
    let mut sweeps = vec![0_u32; count];
    edges.iter().filter(|edge| is_sweep(edge)).flat_map(|e| e.players).for_each(|p| sweeps[p] += 1);
    for edge in edges.iter_mut().filter(|edge| is_sweep(edge)) {
        // One half point for a player, however many opponents it swept.
        let share = HALF_POINT / f64::from(sweeps[edge.players[0]].max(sweeps[edge.players[1]]));
        edge.points = edge.points.clamp(share, edge.count - share);
    }
    sweeps.iter().any(|&count| count > 0)
}

/// The ratings, by Newton's method, and their covariance up to a factor.
fn fit(count: usize, edges: &[Edge]) -> (Vec<f64>, Matrix) {
    let (mut ratings, mut covariance) = (vec![0.0; count], Matrix::new());
    for _ in 0..MAX_STEPS {
        // Only differences are known. Adding 1 to every entry pins the mean, and its part of the
        // inverse is taken off again.
        let (mut gradient, mut information) = (vec![0.0; count], vec![vec![1.0; count]; count]);
        for edge in edges {
            let ([a, b], expected) = (edge.players, edge.expected(&ratings));
            for (player, other, sign) in [(a, b, 1.0), (b, a, -1.0)] {
                let weight = edge.count * expected * (1.0 - expected);
                gradient[player] += sign * (edge.points - edge.count * expected);
                information[player][player] += weight;
                information[player][other] -= weight;
            }
        }
        covariance = inverse(information);
        covariance.iter_mut().flatten().for_each(|entry| *entry -= (count as f64).powi(-2));
        let along = |row: &Vec<f64>| row.iter().zip(&gradient).map(|(c, g)| c * g).sum::<f64>();
        let step: Vec<_> = covariance.iter().map(along).collect();
        // A step that changes no lead by more than 1 cannot overshoot far.
        let size = edges.iter().map(|edge| edge.lead(&step).abs()).fold(0.0, f64::max);
        ratings.iter_mut().zip(step).for_each(|(rating, step)| *rating += step / size.max(1.0));
        if size < 1e-6 {
            break;
        }
    }
    (ratings, covariance)
}

/// Of a positive definite matrix, by Gauss–Jordan elimination in place.
fn inverse(mut matrix: Matrix) -> Matrix {
    for index in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[index]);
        let pivot = std::mem::replace(&mut pivot_row[index], 1.0);
        pivot_row.iter_mut().for_each(|entry| *entry /= pivot);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[index]);
            row.iter_mut().zip(&pivot_row).for_each(|(entry, above)| *entry -= factor * above);
        }
        matrix[index] = pivot_row;
    }
    matrix
}

/// How much pairs vary, as a share of what they would if each ended 2–0 or 0–2.
///
/// Each free rating absorbs up to one pair's variance, which is added back. With few games or
/// one-sided ones that keeps the share at 1, so they never look certain.
fn dispersion(meetings: &[Meeting], edges: &[Edge], ratings: &[f64]) -> f64 {
    let (mut seen, mut most) = (MAX_VARIANCE * (ratings.len() - 1) as f64, 0.0);
    for (meeting, edge) in meetings.iter().zip(edges) {
        let expected = edge.expected(ratings);
        seen += meeting.pairs.sum(|score| (score - expected).powi(2));
        most += edge.count * expected * (1.0 - expected);
    }
    (seen / most).min(1.0)
}

/// How far the ratings can move along `path` before their log-likelihood has fallen by `drop`.
fn distance_to_drop(edges: &[Edge], ratings: &[f64], path: &[f64], drop: f64) -> f64 {
    let log_likelihood = |distance: f64| -> f64 {
        edges.iter().map(|e| e.log_likelihood(e.lead(ratings) + distance * e.lead(path))).sum()
    };
    let floor = log_likelihood(0.0) - drop;
    let holds = |distance| log_likelihood(distance) > floor;
    let beyond = (0..16).map(|power| 2_f64.powi(power)).find(|&distance| !holds(distance));
    beyond.map_or(f64::INFINITY, |beyond| bisect(0.0, beyond, 0.1 / ELO_PER_UNIT, holds))
}

#[cfg(test)]
mod tests;
