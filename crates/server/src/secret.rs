//! Tokens and codes.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// It lacks 0, O, 1 and I, which are easily confused.
const CODE_ALPHABET: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

/// The hash of a token, which is all that the server keeps of it. A token is 128 random bits, so it
/// needs neither a salt nor a slow hash.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key(u128);

impl Key {
    pub fn of(token: &str) -> Key {
        Key(Sha256::digest(token)[..16].iter().fold(0, |key, &byte| key << 8 | u128::from(byte)))
    }
}

pub fn random() -> u64 {
    getrandom::u64().expect("the system has a source of randomness")
}

pub fn new_token() -> (String, Key) {
    let token = format!("{:016x}{:016x}", random(), random());
    let key = Key::of(&token);
    (token, key)
}

/// A code for people to type.
pub fn new_code(length: usize) -> String {
    (0..length).map(|_| char::from(CODE_ALPHABET[(random() % 32) as usize])).collect()
}

/// A code as it was made, from one that was typed in any case, with spaces or dashes.
pub fn tidy_code(typed: &str) -> String {
    typed.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase()).collect()
}
