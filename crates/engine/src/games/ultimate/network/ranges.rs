//! The ranges within which no integer of the forward pass overflows.

use super::error::Cause;
use super::rows::{ONE, encode, exact_rows};
use super::shape::LANES;
use super::weights::Weights;
use crate::games::ultimate::pattern::{Pattern, UNDECIDED};
use crate::games::ultimate::three::facts;

/// What a byte holds in the policy and the first hidden layer. In the next two, 32 products of
/// such a weight with a word just fit a sum. The trainer clips its weights to this.
pub(super) const MAX_WEIGHT: f32 = 127.0 / 64.0;
/// A little less than a word holds, which leaves room for each row's rounding.
const MAX_LANE: f32 = (i16::MAX as f32 / ONE).floor();

/// This works out every pattern's rows, and so takes a moment. Errors call the layers what the
/// trainer calls them. No bias that a file can hold is too large.
pub(super) fn check(weights: &Weights) -> Result<(), Cause> {
    within("policy", "weight", weights.policy.weights.as_flattened(), MAX_WEIGHT)?;
    within("hidden1", "weight", weights.hidden_1.weights.as_flattened(), MAX_WEIGHT)?;
    within("hidden2", "weight", weights.hidden_2.weights.as_flattened(), MAX_WEIGHT)?;
    within("output", "weight", weights.output.weights.as_flattened(), MAX_WEIGHT)?;
    check_rows(weights)
}

/// A view is the sum of one row for each board, and one for the target.
fn check_rows(weights: &Weights) -> Result<(), Cause> {
    let mut spans = [Span::EMPTY; 10];
    for pattern in possible_patterns() {
        let encoded = encode(weights, pattern);
        within("marking", "value", &weights.marking.apply(&encoded), MAX_LANE)?;
        within("sending", "value", &weights.sending.apply(&encoded), MAX_LANE)?;
        for (span, rows) in spans.iter_mut().zip(&exact_rows(weights, &encoded)) {
            rows.iter().try_for_each(|row| span.include("project", row))?;
        }
    }
    weights.targets.iter().try_for_each(|row| spans[9].include("targets", row))?;

    let extremes = (0..LANES).flat_map(|lane| {
        [
            spans.iter().map(|span| span.least[lane]).sum(),
            spans.iter().map(|span| span.most[lane]).sum(),
        ]
    });
    within("project", "possible sum of rows", &extremes.collect::<Vec<f32>>(), MAX_LANE)
}

/// The least and the most that some rows have in each lane.
#[derive(Clone, Copy)]
struct Span {
    least: [f32; LANES],
    most: [f32; LANES],
}

impl Span {
    const EMPTY: Span = Span { least: [f32::INFINITY; LANES], most: [f32::NEG_INFINITY; LANES] };

    fn include(&mut self, layer: &'static str, row: &[f32; LANES]) -> Result<(), Cause> {
        for ((least, most), &value) in self.least.iter_mut().zip(&mut self.most).zip(row) {
            (*least, *most) = (least.min(value), most.max(value));
        }
        within(layer, "value in a row", row, MAX_LANE)
    }
}

/// All but the undecided boards that have a line, which no training has seen.
fn possible_patterns() -> impl Iterator<Item = Pattern> {
    let lineless = || (0..512).filter(|&marks| !facts(marks).has_line);
    let undecided = lineless().flat_map(move |x| {
        lineless().filter(move |o| x & o == 0).map(move |o| Pattern::undecided(x, o))
    });
    undecided.chain((UNDECIDED..Pattern::COUNT).map(|number| Pattern(number as u16)))
}

fn within(layer: &'static str, what: &'static str, values: &[f32], most: f32) -> Result<(), Cause> {
    match values.iter().find(|value| !(-most..=most).contains(value)) {
        Some(&value) => Err(Cause::Range { layer, what, value, most }),
        None => Ok(()),
    }
}
