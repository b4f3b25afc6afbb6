//! The signs of chess annotation.

use std::fmt;

/// The signs that are written straight after a move, and their numbers.
const GLYPHS: [(&str, u8); 6] = [("!", 1), ("?", 2), ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6)];

/// Other signs that are read. They are written by their numbers.
const ASSESSMENTS: [(&str, u8); 10] = [
    ("=", 10),
    ("∞", 13),
    ("+=", 14),
    ("=+", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("-+", 19),
];

/// A remark on a move, by its number in PGN. The first six print as `!`, `?`, `!!`, `??`, `!?` and
/// `?!`, and the others as `$7` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sign(pub u8);

impl Sign {
    pub(crate) fn read(text: &str) -> Option<Sign> {
        let listed = GLYPHS.iter().chain(&ASSESSMENTS).find(|(glyph, _)| *glyph == text);
        listed.map(|&(_, number)| number).or_else(|| text.strip_prefix('$')?.parse().ok()).map(Sign)
    }

    pub(crate) fn glyph(self) -> Option<&'static str> {
        GLYPHS.iter().find(|&&(_, number)| number == self.0).map(|&(glyph, _)| glyph)
    }
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.glyph() {
            Some(glyph) => f.pad(glyph),
            None => f.pad(&format!("${}", self.0)),
        }
    }
}
