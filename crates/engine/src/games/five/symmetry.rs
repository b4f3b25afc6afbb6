//! The eight rotations and reflections of the board.

/// For each row and each set of squares in it, their eight images.
static ROW_IMAGES: [[[u32; 8]; 32]; 5] = {
    let mut images = [[[0; 8]; 32]; 5];
    let mut i = 0_usize;
    while i < 5 * 31 * 8 {
        let (row, set, symmetry) = (i / (31 * 8), i / 8 % 31 + 1, i % 8);
        let lowest = image(row, set.trailing_zeros() as usize, symmetry);
        images[row][set][symmetry] = images[row][set & (set - 1)][symmetry] | lowest;
        i += 1;
    }
    images
};

const fn image(row: usize, column: usize, symmetry: usize) -> u32 {
    let row = if symmetry & 1 == 0 { row } else { 4 - row };
    let column = if symmetry & 2 == 0 { column } else { 4 - column };
    1 << if symmetry & 4 == 0 { 5 * row + column } else { 5 * column + row }
}

/// The eight images of a set of squares, always in the same order.
#[inline]
pub(super) fn images(squares: u32) -> [u32; 8] {
    (0..5).fold([0; 8], |all, row| {
        let of_row = &ROW_IMAGES[row][(squares >> (5 * row)) as usize % 32];
        std::array::from_fn(|symmetry| all[symmetry] | of_row[symmetry])
    })
}
