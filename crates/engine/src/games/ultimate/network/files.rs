//! The weights file of each rule set.

use crate::Rules;

const ORIGINAL: &[u8] = include_bytes!("../../../../weights/original.bin");

#[cfg(not(all(feature = "supplied-networks", target_arch = "wasm32")))]
pub(super) fn of(rules: Rules) -> &'static [u8] {
    match rules {
        Rules::Original => ORIGINAL,
        Rules::Standard => include_bytes!("../../../../weights/standard.bin"),
        Rules::CodinGame => include_bytes!("../../../../weights/codingame.bin"),
    }
}

#[cfg(all(feature = "supplied-networks", target_arch = "wasm32"))]
pub(super) use supplied::of;

/// The page downloads a network only when its rules are played.
#[cfg(all(feature = "supplied-networks", target_arch = "wasm32"))]
mod supplied {
    use std::sync::OnceLock;

    use super::super::Network;
    use super::{ORIGINAL, Rules};

    static FILES: [OnceLock<Vec<u8>>; 3] = [const { OnceLock::new() }; 3];

    pub fn of(rules: Rules) -> &'static [u8] {
        match rules {
            Rules::Original => ORIGINAL,
            _ => FILES[rules as usize].get().expect("the network is supplied before a search"),
        }
    }

    impl Network {
        /// Takes this release's own weights file for other rules than [`Rules::Original`].
        pub fn supply(rules: Rules, file: Vec<u8>) {
            FILES[rules as usize].get_or_init(|| file);
        }
    }
}
