//! Why a move is bad or good, drawn on the board and told in words that point at the drawing.

mod advice;
mod sentences;

use ninefold::{
    BoardState, Finish, Five, Grid, History, Merit, Outcome, Reason, ReasonKind, Score, Tactic,
};

use crate::scene::Scene;
use crate::view::{Area, Cell, Ghost, Layers, Tone};

/// The most numbered marks that are easy to follow. A longer line shows only its key moves.
const GHOSTS: usize = 7;
const FIRST_GHOSTS: usize = 3;

/// Make one for each view, since its words are those of the present language.
pub(crate) struct Explanation<G: Grid> {
    /// Whole sentences, with no square's number in them.
    pub text: String,
    /// The position on which it is drawn.
    position: G,
    /// The move at fault, if that led to the position.
    last: Option<G::Move>,
    suggested: Option<Cell>,
    layers: Layers,
}

impl<G: Grid> Explanation<G> {
    /// Why a move in `before` is bad. What it allows is drawn on the position after it, and what it
    /// misses on `before`.
    pub fn of_reason(before: &G, reason: &Reason<Cell>) -> Explanation<G> {
        let (is_miss, tactic) = (reason.kind().is_miss(), reason.tactic());
        let (line, positions) = walk(before, reason.line());
        // The loser's last turn counts only if it is not the move at fault itself.
        let last_turn = positions[1..].iter().nth_back(2);
        let text = sentences::reason(reason, last_turn.is_some_and(is_cornered));
        let mut it = Explanation::blank(text, before);
        let Some(&first) = line.first() else { return it };
        let tone = if is_miss { Tone::Good } else { Tone::Bad };
        if is_miss {
            it.suggest(first);
        } else {
            (it.position, it.last) = (positions[1], Some(first));
        }

        // However long the line is, the move that makes the point has a number, and so has each
        // that wins a board of the winning line.
        let (start, point) = (usize::from(!is_miss), tactic.map_or(0, |(ply, _)| ply));
        let is_short = line.len() - start <= GHOSTS;
        let end = if is_short { line.len() } else { (start + FIRST_GHOSTS).max(point + 1) };
        let boards = match reason.finish() {
            Some(Finish::Line(boards)) => boards.to_vec(),
            _ => Vec::new(),
        };
        let has_won = |ply: usize, board| {
            positions[ply].board_state(board) == Some(BoardState::Won(reason.actor()))
        };
        let wins_one = |ply| boards.iter().any(|&it| has_won(ply + 1, it) && !has_won(ply, it));
        let numbered =
            (start..line.len()).filter(|&ply| ply < end || ends_in_time(reason) && wins_one(ply));
        if end > 1 {
            it.layers.ghosts.extend(numbered.map(|ply| Ghost {
                cell: Cell::of::<G>(line[ply]),
                side: positions[ply].side_to_move(),
                number: Some(ply + 1 - start),
            }));
        }

        // A board beside the winning line has another colour, so that the line stands out.
        let beside = tactic.and_then(|(_, tactic)| tactic.board());
        it.light(beside.filter(|it| !boards.is_empty() && !boards.contains(it)), Tone::Plain);
        it.light(boards, tone);
        match tactic.filter(|&(ply, _)| ply < line.len()) {
            Some((ply, tactic)) => {
                it.show_tactic(line[ply], tactic, tone);
                if let Some(board) = tactic.board().filter(|_| ply > 0)
                    && positions[ply].target_board() == Some(board)
                {
                    it.send(line[ply - 1], tone);
                }
            }
            None if positions[1].target_board().is_some() => it.send(first, tone),
            None => {}
        }
        if reason.kind() == ReasonKind::GivesFreeMove {
            it.send(first, tone);
        }
        it
    }

    /// What speaks for the move on `cell` in `position`.
    pub fn of_merit(position: &G, cell: Cell, merit: Merit) -> Explanation<G> {
        let mut it = Explanation::blank(sentences::merit(merit), position);
        let Some(mv) = cell.to_move::<G>() else { return it };
        it.suggest(mv);
        match merit {
            Merit::Achieves { tactic, .. } => it.show_tactic(mv, tactic, Tone::Good),
            _ if position.play(mv).is_ok_and(|it| it.target_board().is_some()) => {
                it.send(mv, Tone::Good);
            }
            _ => {}
        }
        it
    }

    /// Shows it in `scene`, in place of the scene's position if that is another. Only the boards
    /// that the words speak of are lit.
    pub fn draw(&self, scene: &mut Scene<G>) {
        if scene.position != self.position {
            (scene.position, scene.last, scene.scores) = (self.position, self.last, &[]);
        }
        scene.lit &= !self.layers.highlights.iter().any(|it| matches!(it.0, Area::Board(_)));
        scene.suggested = self.suggested.or(scene.suggested);
        scene.layers.highlights.extend(&self.layers.highlights);
        scene.layers.ghosts.extend(&self.layers.ghosts);
        scene.layers.arrows.extend(&self.layers.arrows);
    }

    fn blank(text: String, position: &G) -> Explanation<G> {
        let layers = Layers::default();
        Explanation { text, position: *position, last: None, suggested: None, layers }
    }

    fn suggest(&mut self, mv: G::Move) {
        self.suggested = Some(Cell::of::<G>(mv));
        self.tint(mv, Tone::Good);
    }

    fn tint(&mut self, mv: G::Move, tone: Tone) {
        self.layers.highlights.push((Area::Square(Cell::of::<G>(mv)), tone));
    }

    fn light(&mut self, boards: impl IntoIterator<Item = usize>, tone: Tone) {
        self.layers.highlights.extend(boards.into_iter().map(|board| (Area::Board(board), tone)));
    }

    /// An arrow from the square of `mv` to the board that it names.
    fn send(&mut self, mv: G::Move, tone: Tone) {
        self.layers.send(Cell::of::<G>(mv), tone);
    }

    /// Lights the boards of the `tactic` of `mv`, and tints the squares that it threatens.
    fn show_tactic(&mut self, mv: G::Move, tactic: Tactic, tone: Tone) {
        self.light(tactic.line_of_boards().into_iter().flatten().chain(tactic.board()), tone);
        let threats = match tactic {
            Tactic::ThreatensBoard { board, square } => {
                vec![(board / 3 * 3 + square / 3, board % 3 * 3 + square % 3)]
            }
            Tactic::Fork { threats, .. } => threats.map(Five::coordinates).into(),
            Tactic::CompletesFour { .. } => vec![G::coordinates(mv)],
            Tactic::Zugzwang { .. }
            | Tactic::Squeeze { .. }
            | Tactic::Trap { .. }
            | Tactic::WastesMove { .. } => return self.send(mv, tone),
            _ => Vec::new(),
        };
        let threats = threats.into_iter().filter_map(|(row, column)| G::square_at(row, column));
        // The words call the suggested square the green one, so no other is.
        let beside = if tone == Tone::Good { Tone::Doubtful } else { tone };
        threats.for_each(|square| self.tint(square, if square == mv { tone } else { beside }));
    }
}

/// Whether every move lets the opponent win at once.
fn is_cornered<G: Grid>(position: &G) -> bool {
    let lost = Some(Outcome::Win(position.side_to_move().other()));
    position
        .legal_moves()
        .map(|mv| position.play_unchecked(mv))
        .all(|after| after.legal_moves().any(|mv| after.play_unchecked(mv).outcome() == lost))
}

/// Whether the line of a forced win is no longer than the win. A long one is played out by short
/// searches, which may find a slower way.
fn ends_in_time(reason: &Reason<Cell>) -> bool {
    let plies = reason.line().len() - usize::from(!reason.kind().is_miss());
    reason.win().and_then(Score::plies).is_some_and(|most| plies <= most as usize)
}

/// The legal moves that begin a line, and the position before each and after the last.
fn walk<G: Grid>(start: &G, cells: &[Cell]) -> (Vec<G::Move>, Vec<G>) {
    let mut game = History::new(*start);
    let moves = cells.iter().map_while(|cell| cell.to_move::<G>());
    (moves.take_while(|&mv| game.play(mv).is_ok()).collect(), game.positions().to_vec())
}
