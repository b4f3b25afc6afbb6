//! The 28 lines. A set of squares has bit `5 × row + column`; a set of lines has one bit a line.

use crate::games::bits;

pub(super) const ALL_SQUARES: u32 = (1 << 25) - 1;
pub(super) const ALL_LINES: u32 = (1 << 28) - 1;

/// The squares of each line. The four spare entries let any bit position index it.
pub(super) const SQUARES_OF: [u32; 32] = {
    let steps = [(0, 1), (1, 0), (1, 1), (1, -1)];
    let mut lines = [0; 32];
    let (mut found, mut i) = (0, 0);
    while i < 4 * 25 {
        let (down, right) = steps[i / 25];
        let (row, column) = ((i % 25 / 5) as i32, (i % 5) as i32);
        if row + 3 * down < 5 && column + 3 * right >= 0 && column + 3 * right < 5 {
            let step = 5 * down + right;
            lines[found] = (1 | 1 << step | 1 << (2 * step) | 1 << (3 * step)) << (i % 25);
            found += 1;
        }
        i += 1;
    }
    lines
};

/// The lines through each square, with spare entries likewise.
pub(super) const LINES_THROUGH: [u32; 32] = {
    let mut through = [0; 32];
    let mut i = 0;
    while i < 25 * 28 {
        let (square, line) = (i / 28, i % 28);
        through[square] |= (SQUARES_OF[line] >> square & 1) << line;
        i += 1;
    }
    through
};

/// Every square of any of `lines`.
#[inline]
pub(super) fn squares_of(lines: u32) -> u32 {
    bits(lines).fold(0, |squares, line| squares | SQUARES_OF[line])
}

/// How many marks one side has on every line at once: entry `n` is the set of lines on which it
/// has more than `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Tally(pub [u32; 4]);

impl Tally {
    #[inline]
    pub fn with(self, square: usize) -> Tally {
        let ([one, two, three, four], lines) = (self.0, LINES_THROUGH[square % 32]);
        Tally([one | lines, two | one & lines, three | two & lines, four | three & lines])
    }

    /// The sum over `lines` of 2 to the power of the marks on each.
    #[inline]
    pub fn weight(self, lines: u32) -> u32 {
        let count = |set: u32| (set & lines).count_ones();
        lines.count_ones() + count(self.0[0]) + 2 * count(self.0[1]) + 4 * count(self.0[2])
    }

    /// The fewest marks that complete one of `lines`, of which none is complete.
    #[inline]
    pub fn marks_needed(self, lines: u32) -> u32 {
        4 - self.0.iter().map(|set| u32::from(set & lines != 0)).sum::<u32>()
    }
}
