//! The eight rotations and reflections of the grid.

use ninefold::{BoardState, Grid, ParseError, Side, Ultimate, UltimateMove};

/// A left-right mirror or none, and then quarter turns counterclockwise: NumPy's `fliplr` and `rot90`.
#[derive(Clone, Copy)]
pub struct Symmetry(u8);

pub const ALL: [Symmetry; 8] = {
    use Symmetry as S;
    [S(0), S(1), S(2), S(3), S(4), S(5), S(6), S(7)]
};

impl Symmetry {
    pub fn of_move<G: Grid>(self, mv: G::Move) -> G::Move {
        let (last, (row, column)) = (G::SIZE - 1, G::coordinates(mv));
        let mirrored = (row, if self.0 < 4 { column } else { last - column });
        let (row, column) = (0..self.0 % 4).fold(mirrored, |(row, column), _| (last - column, row));
        G::square_at(row, column).expect("the grid is square")
    }

    /// The image is written in the notation of positions, so that the engine builds and checks it.
    pub fn of_position<G: Grid>(self, position: &G) -> Result<G, ParseError> {
        let mut cells = vec![symbol(None); G::MOVE_COUNT];
        for square in squares::<G>() {
            cells[G::move_index(self.of_move::<G>(square))] = symbol(position.mark(square));
        }
        let groups: Vec<String> = cells.chunks(G::SIZE).map(String::from_iter).collect();
        let fields = position.rule_set().map(|rules| format!(" {} {rules}", self.boards(position)));
        (groups.join("/") + &fields.unwrap_or_default()).parse()
    }

    /// The fields of Ultimate's text that say who owns each board, and which is the target.
    fn boards<G: Grid>(self, position: &G) -> String {
        let (mut owners, mut target) = ([symbol(None); 9], "-".to_owned());
        for centre in (0..9).filter_map(|board| UltimateMove::new(board, 4)) {
            let image = self.of_move::<Ultimate>(centre).board();
            if let Some(BoardState::Won(side)) = position.board_state(centre.board()) {
                owners[image] = symbol(Some(side));
            }
            if position.target_board() == Some(centre.board()) {
                target = image.to_string();
            }
        }
        format!("{} {target}", String::from_iter(owners))
    }
}

/// Every square of the grid, in reading order.
pub fn squares<G: Grid>() -> impl Iterator<Item = G::Move> {
    (0..G::SIZE).flat_map(|row| (0..G::SIZE).filter_map(move |column| G::square_at(row, column)))
}

fn symbol(mark: Option<Side>) -> char {
    match mark {
        Some(Side::X) => 'x',
        Some(Side::O) => 'o',
        None => '.',
    }
}
