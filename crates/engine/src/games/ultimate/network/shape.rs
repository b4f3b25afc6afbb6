//! The widths of the network's layers, and the version of the file that holds such a network.

pub(super) const VERSION: u32 = 3;

pub(super) const FEATURES: usize = 30;
pub(super) const ENCODER: usize = 64;
pub(super) const CODE: usize = 32;
pub(super) const LANES: usize = 64;
pub(super) const HIDDEN_1: usize = 16;
pub(super) const HIDDEN_2: usize = 32;

/// In the header's order.
pub(super) const DIMENSIONS: [(&str, usize); 6] = [
    ("number of features", FEATURES),
    ("width of the encoder", ENCODER),
    ("length of a code", CODE),
    ("number of lanes", LANES),
    ("width of hidden1", HIDDEN_1),
    ("width of hidden2", HIDDEN_2),
];
