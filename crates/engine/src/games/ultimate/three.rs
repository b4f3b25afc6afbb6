//! Facts about a 3×3 grid, looked up by a set of its cells: bit `3 × row + column`. They serve
//! for the squares of a board and for the boards of the game alike.

pub(super) const FULL: u16 = 0o777;

pub(super) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

#[derive(Clone, Copy)]
#[repr(align(8))]
pub(super) struct Facts {
    /// The cells outside the set that would complete a line with two cells in it.
    pub completing: u16,
    /// The set read as digits in base 3.
    pub ternary: u16,
    /// The number of squares in the set. It is stored since baseline x86-64 cannot count bits.
    pub count: u8,
    pub has_line: bool,
    /// The lines that avoid the set, one bit for each of [`LINES`].
    pub lines_avoiding: u8,
}

static FACTS: [Facts; 512] = {
    let mut table = [work_out(0); 512];
    let mut set = 0;
    while set < 512 {
        table[set] = work_out(set as u16);
        set += 1;
    }
    table
};

const fn work_out(set: u16) -> Facts {
    let count = set.count_ones() as u8;
    let mut facts = Facts { completing: 0, ternary: 0, count, has_line: false, lines_avoiding: 0 };
    let mut i = 0;
    while i < 8 {
        match (LINES[i] & set).count_ones() {
            0 => facts.lines_avoiding |= 1 << i,
            2 => facts.completing |= LINES[i] & !set,
            3 => facts.has_line = true,
            _ => {}
        }
        i += 1;
    }
    let mut cell = 0;
    while cell < 9 {
        facts.ternary += (set >> cell & 1) * 3_u16.pow(cell);
        cell += 1;
    }
    facts
}

#[inline]
pub(super) fn facts(set: u16) -> &'static Facts {
    &FACTS[usize::from(set & FULL)]
}

/// The cells that lie on every line which avoids the set, so that one more there blocks them all.
#[inline]
pub(super) fn blocking_cells(set: u16) -> u16 {
    static CELLS: [u16; 256] = {
        let mut table = [FULL; 256];
        let mut lines = 1_usize;
        while lines < 256 {
            table[lines] = table[lines & (lines - 1)] & LINES[lines.trailing_zeros() as usize];
            lines += 1;
        }
        table
    };
    CELLS[usize::from(facts(set).lines_avoiding)]
}

/// The nine bits of `board` in a set of all 81 squares.
#[inline]
pub(super) fn board_of(squares: u128, board: usize) -> u16 {
    (squares >> (9 * board % 128)) as u16 & FULL
}

/// Every square of the given boards.
#[inline]
pub(super) fn squares_of(boards: u16) -> u128 {
    static SQUARES: [u128; 512] = {
        let mut table = [0; 512];
        let mut set = 1_usize;
        while set < 512 {
            table[set] = table[set & (set - 1)] | (FULL as u128) << (9 * set.trailing_zeros());
            set += 1;
        }
        table
    };
    SQUARES[usize::from(boards & FULL)]
}
