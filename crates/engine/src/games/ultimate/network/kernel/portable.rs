//! Plain loops over 16-bit integers, which compilers vectorise for SSE2 and NEON. This is the
//! reference for the other kernels.

use std::array::from_fn;

use super::super::head::{Head, SHIFT_1, SHIFT_2};
use super::super::rows::{FRACTION, Row};
use super::super::weights::{HIDDEN_1, HIDDEN_2, LANES};

/// The other kernels inline this, and so have it compiled for their own instructions.
#[inline(always)]
pub(super) fn replace(
    child: &mut [Row; 2],
    parent: &[Row; 2],
    old_x: &Row,
    old_o: &Row,
    new_x: &Row,
    new_o: &Row,
) {
    child[0] = parent[0].minus(old_x).plus(new_x);
    child[1] = parent[1].minus(old_o).plus(new_o);
}

pub(super) fn forward(
    head: &Head,
    mine: &Row,
    my_extra: &Row,
    theirs: &Row,
    their_extra: &Row,
) -> [i32; 2] {
    let mut inputs = [0; 2 * LANES];
    let sums = [mine.plus(my_extra), theirs.plus(their_extra)];
    for (inputs, sum) in inputs.chunks_exact_mut(LANES).zip(&sums) {
        inputs
            .iter_mut()
            .zip(sum.0)
            .for_each(|(input, lane)| *input = (lane >> FRACTION).clamp(0, 127));
    }

    let hidden_1: [i16; HIDDEN_1] = from_fn(|out| {
        activate(head.bias_1[out] + dot(&inputs, &head.weights_1_by_output[out]), SHIFT_1)
    });

    let mut sums = head.bias_2;
    for (inputs, weights) in hidden_1.as_chunks::<2>().0.iter().zip(&head.weights_2) {
        sums.iter_mut().zip(weights).for_each(|(sum, weights)| *sum += dot(inputs, weights));
    }
    let hidden_2: [i16; HIDDEN_2] = sums.map(|sum| activate(sum, SHIFT_2));

    [dot(&hidden_2, &head.output[0]), dot(&hidden_2, &head.output[1])]
}

#[inline(always)]
fn dot<const N: usize>(a: &[i16; N], b: &[i16; N]) -> i32 {
    a.iter().zip(b).fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
}

#[inline(always)]
fn activate(sum: i32, shift: i32) -> i16 {
    (sum >> shift).clamp(0, i16::MAX.into()) as i16
}
