//! The 28 lines. A set of squares has bit `5 × row + column`; a set of lines has one bit a line.

pub(super) const ALL_SQUARES: u32 = (1 << 25) - 1;
pub(super) const ALL_LINES: u32 = (1 << 28) - 1;

/// How far apart the two lines of a row, a column or a long diagonal are numbered.
pub(super) const TWIN: usize = 16;

/// The squares of each line. The four spare entries let any bit position index it.
pub(super) const SQUARES_OF: [u32; 32] = {
    let mut lines = [0; 32];
    let mut track = 0;
    while track < TWIN {
        // Five rows, five columns, two long diagonals and four short ones.
        let (first, step) = match track {
            0..5 => (5 * track, 1),
            5..10 => (track - 5, 5),
            _ => [(0, 6), (4, 4), (1, 6), (5, 6), (3, 4), (9, 4)][track - 10],
        };
        lines[track] = (1 | 1 << step | 1 << (2 * step) | 1 << (3 * step)) << first;
        if track < 12 {
            lines[track + TWIN] = lines[track] << step;
        }
        track += 1;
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
    /// For each quarter of the lines, the squares of each of its subsets.
    static UNIONS: [[u32; 128]; 4] = {
        let mut unions = [[0; 128]; 4];
        let mut i = 0_usize;
        while i < 4 * 127 {
            let (quarter, set) = (i / 127, i % 127 + 1);
            let lowest = SQUARES_OF[7 * quarter + set.trailing_zeros() as usize];
            unions[quarter][set] = unions[quarter][set & (set - 1)] | lowest;
            i += 1;
        }
        unions
    };
    (0..4).fold(0, |all, quarter| all | UNIONS[quarter][(lines >> (7 * quarter)) as usize % 128])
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
