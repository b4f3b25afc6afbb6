//! The widths of the network's layers, and the version of the file that holds such a network.

pub(super) const VERSION: u32 = 4;
/// The version whose policy has no gates. It is read as a network whose gates are all zero.
pub(super) const UNGATED_VERSION: u32 = 3;

pub(super) const FEATURES: usize = 30;
/// These three may be changed for a trial, together with the trainer's. Lanes come in 64s.
pub(super) const ENCODER: usize = 64;
pub(super) const CODE: usize = 32;
pub(super) const LANES: usize = 64;
/// The kernels hold these two in registers, and wider ones could overflow their sums.
pub(super) const HIDDEN_1: usize = 16;
pub(super) const HIDDEN_2: usize = 32;

/// The terms that a pattern adds to a move's prior. All but the first are multiplied by a gate.
pub(super) const TERMS: usize = 8;
/// The policy's outputs for a board: a logit for each square, and then the gates.
pub(super) const POLICY: usize = 9 + TERMS - 1;

/// In the header's order.
pub(super) const DIMENSIONS: [(&str, usize); 6] = [
    ("number of features", FEATURES),
    ("width of the encoder", ENCODER),
    ("length of a code", CODE),
    ("number of lanes", LANES),
    ("width of hidden1", HIDDEN_1),
    ("width of hidden2", HIDDEN_2),
];
