//! Teaches the engine a new game, 3×3 tic-tac-toe, and lets it score the replies to a corner.

use ninefold::{Engine, Game, IllegalMove, Limits, Outcome, Side};

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// The squares of X and of O, one bit each. A move is a square, 0 to 8 in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct TicTacToe([u16; 2]);

impl TicTacToe {
    fn taken(&self) -> u16 {
        self.0[0] | self.0[1]
    }
}

impl Game for TicTacToe {
    type Move = u8;
    const MOVE_COUNT: usize = 9;

    fn move_index(square: u8) -> usize {
        square.into()
    }

    fn side_to_move(&self) -> Side {
        if self.taken().count_ones().is_multiple_of(2) { Side::X } else { Side::O }
    }

    fn outcome(&self) -> Option<Outcome> {
        let last = self.side_to_move().other();
        if LINES.iter().any(|line| line & !self.0[last as usize] == 0) {
            Some(Outcome::Win(last))
        } else {
            (self.taken() == 0o777).then_some(Outcome::Draw)
        }
    }

    fn legal_moves(&self) -> impl ExactSizeIterator<Item = u8> + use<> {
        let open = if self.outcome().is_none() { !self.taken() } else { 0 };
        Vec::from_iter((0..9).filter(|square| open >> square & 1 == 1)).into_iter()
    }

    fn play_unchecked(&self, square: u8) -> Self {
        let mut next = *self;
        next.0[self.side_to_move() as usize] |= 1 << square;
        next
    }

    fn key(&self) -> u64 {
        u64::from(self.0[0]) << 9 | u64::from(self.0[1])
    }
}

fn main() -> Result<(), IllegalMove> {
    // The game is small enough to search to its end, so the evaluation need not know anything.
    let mut engine = Engine::new(|_: &TicTacToe| 0);
    let corner = TicTacToe::default().play(0)?;
    let analysis = engine.analyze(&corner, &Limits::new(), |_| {}).expect("the game goes on");
    println!("O's replies to X in square 0:");
    for line in analysis.lines() {
        println!("  {}: {}", line.first_move(), line.score());
    }
    Ok(())
}
