//! The forward pass, written once over the few operations that each instruction set supplies.

use std::hint::black_box;

use super::super::head::{Block, ByteLayer, Head, SHIFT_1, SHIFT_2};
use super::super::rows::Row;
use super::super::shape::LANES;
use super::plain::{Plain, cast};

const MAX_CHAINS: usize = 8;

/// The lanes of a row that are clipped at a time.
pub(super) type Chunk = [i16; 64];
pub(super) const CHUNKS: usize = LANES / 64;

/// Vector operations on sixteen outputs at a time, in as many registers as those take.
///
/// Inputs come in *groups* of 32 bits: four bytes, or two words. A [`Block`] holds a group's
/// weights for each of the outputs. Sums wrap.
///
/// # Safety
///
/// The functions may only be called on a processor that has their instructions.
pub(super) trait Simd: Sized {
    /// Sixteen `i32`s.
    type Sums: Plain;
    /// A chunk's groups: `[i32; 16]` if the processor multiplies bytes, and else `[i32; 32]`.
    type Clipped: Plain + AsRef<[i32]>;
    /// How many running sums the first layer keeps, so that no step waits for the one before it.
    const CHAINS: usize = 1;
    /// Whether the second layer must stay a loop, which the compiler would unroll.
    const KEEPS_LOOP: bool = false;

    /// The sum of two chunks, without its fraction, and clipped to the range from 0 to 127.
    unsafe fn clip(row: &Chunk, extra: &Chunk) -> Self::Clipped;

    /// The sums of a layer that takes the clipped lanes.
    #[inline(always)]
    unsafe fn first_layer(layer: &ByteLayer, inputs: &[Self::Clipped; 2 * CHUNKS]) -> Self::Sums {
        // SAFETY: the caller's promise is passed on.
        unsafe { group_by_group::<Self>(layer, inputs) }
    }

    /// Adds to each sum the products of its weights with a group that `clip` made.
    #[inline(always)]
    unsafe fn add_clipped(sums: Self::Sums, group: i32, weights: &Block) -> Self::Sums {
        // SAFETY: the caller's promise is passed on.
        unsafe { Self::add_words(sums, group, weights) }
    }

    /// Adds to each sum the products of its weights with a group of two words.
    unsafe fn add_words(sums: Self::Sums, group: i32, weights: &Block) -> Self::Sums;

    /// The sums, shifted and clipped to words from 0 up.
    unsafe fn activate<const SHIFT: i32>(sums: Self::Sums) -> [i16; 16];

    /// The dot product of `inputs` with each row of `weights`.
    unsafe fn dot(inputs: &[i16; 32], weights: &[[i16; 32]; 2]) -> [i32; 2];
}

/// The output layer's sums, for the mover's view and the opponent's, each with an `extra` row.
///
/// # Safety
///
/// The processor must have the instructions of `S`.
#[inline(always)]
pub(super) unsafe fn forward<S: Simd>(head: &Head, views: [&Row; 2], extra: [&Row; 2]) -> [i32; 2] {
    // SAFETY: the caller's promise is passed on.
    unsafe {
        let sums = sums::<S>(&head.hidden_1, views, extra);
        let hidden_1: [i32; 8] = cast(&S::activate::<SHIFT_1>(sums));

        let groups = if S::KEEPS_LOOP { black_box(&hidden_1[..]) } else { &hidden_1 };
        let mut hidden_2 = [[0; 16]; 2];
        for (block, mut sums) in cast::<_, [S::Sums; 2]>(&head.bias_2).into_iter().enumerate() {
            for (&group, weights) in groups.iter().zip(&head.weights_2[block]) {
                sums = S::add_words(sums, group, weights);
            }
            hidden_2[block] = S::activate::<SHIFT_2>(sums);
        }

        S::dot(&cast(&hidden_2), &head.output)
    }
}

/// The sums of `layer` alone, from the same inputs and under the same contract as [`forward`].
#[inline(always)]
pub(super) unsafe fn sums<S: Simd>(
    layer: &ByteLayer,
    views: [&Row; 2],
    extra: [&Row; 2],
) -> S::Sums {
    // SAFETY: the caller's promise is passed on, and zeros are a `Plain` value.
    unsafe {
        let mut inputs: [S::Clipped; 2 * CHUNKS] = std::mem::zeroed();
        for (view, clipped) in inputs.chunks_exact_mut(CHUNKS).enumerate() {
            let [row, extra] = [views[view], extra[view]].map(|row| row.0.as_chunks().0);
            for chunk in 0..CHUNKS {
                clipped[chunk] = S::clip(&row[chunk], &extra[chunk]);
            }
        }
        // Through memory: a broadcast from there is a plain load, and from a register a shuffle.
        S::first_layer(layer, black_box(&inputs))
    }
}

/// The sums of a layer that takes the clipped lanes, under the same contract as [`forward`].
#[inline(always)]
unsafe fn group_by_group<S: Simd>(layer: &ByteLayer, inputs: &[S::Clipped; 2 * CHUNKS]) -> S::Sums {
    let in_bytes = size_of::<S::Clipped>() == size_of::<Chunk>() / 2;
    let weights: &[Block] = if in_bytes { &layer.bytes } else { &layer.words };

    let mut chains: [S::Sums; MAX_CHAINS] = cast(&[[0_i32; 16]; MAX_CHAINS]);
    chains[0] = cast(&layer.bias);
    for (groups, weights) in inputs.iter().zip(weights.chunks_exact(weights.len() / inputs.len())) {
        let turns = groups.as_ref().chunks_exact(S::CHAINS).zip(weights.chunks_exact(S::CHAINS));
        for (groups, weights) in turns {
            for i in 0..S::CHAINS {
                // SAFETY: the caller's promise is passed on.
                chains[i] = unsafe { S::add_clipped(chains[i], groups[i], &weights[i]) };
            }
        }
    }

    let mut total: [i32; 16] = cast(&chains[0]);
    for chain in &chains[1..S::CHAINS] {
        for (total, sum) in total.iter_mut().zip(cast::<_, [i32; 16]>(chain)) {
            *total = total.wrapping_add(sum);
        }
    }
    cast(&total)
}
