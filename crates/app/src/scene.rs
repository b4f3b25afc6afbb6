//! From a position, and what is to be shown on top of it, to a [`Board`].

use ninefold::{BoardState, Grid, History, Line, Rules, Score, Side};

use crate::view::{Area, Board, Cell, Ghost, Layers, SmallBoard, Square, SquareScore, Tone};
use crate::{tr, words};

/// A move whose winning chance is this much below the best one's is written faintly.
const CLEARLY_WORSE: f64 = 0.1;

pub(crate) struct Scene<'a, G: Grid> {
    pub position: G,
    /// The marks of this position show as dealt.
    pub deal: Option<G>,
    /// Marks, row by row, that are being set up in place of the position's own.
    pub marks: Option<&'a [Option<Side>]>,
    pub last: Option<G::Move>,
    /// Whether to light the boards that can be played on.
    pub lit: bool,
    /// Whether a legal move can be played now.
    pub inviting: bool,
    pub suggested: Option<Cell>,
    pub layers: Layers,
    /// A legal move that is pointed at.
    pub preview: Option<G::Move>,
    /// Best first.
    pub scores: &'a [Line<Cell>],
}

impl<'a, G: Grid> Scene<'a, G> {
    /// Along a side of a small board.
    const SQUARES: usize = G::SIZE / G::BOARDS;

    pub fn new(position: G, last: Option<G::Move>) -> Scene<'a, G> {
        Scene {
            position,
            deal: None,
            marks: None,
            last,
            lit: true,
            inviting: false,
            suggested: None,
            layers: Layers::default(),
            preview: None,
            scores: &[],
        }
    }

    /// A game after `ply` of its moves.
    pub fn of(history: &History<G>, ply: usize) -> Scene<'a, G> {
        let last = history.moves()[..ply].last().copied();
        let deal = G::IS_DEALT.then_some(*history.start());
        Scene { deal, ..Scene::new(history.positions()[ply], last) }
    }

    /// A game after all of them.
    pub fn after(history: &History<G>) -> Scene<'a, G> {
        Scene::of(history, history.moves().len())
    }

    /// Tints a square, in front of any tint that it has.
    pub fn highlight(&mut self, cell: Cell, tone: Tone) {
        self.layers.highlights.insert(0, (Area::Square(cell), tone));
    }

    /// Tints the square of a move in `position`, with an arrow to the board that it sends to.
    pub fn show_move(&mut self, position: &G, cell: Cell, tone: Tone) {
        self.highlight(cell, tone);
        if let Some(board) = destination(position, cell) {
            self.layers.highlights.push((Area::Board(board), tone));
            self.layers.arrows.push((cell, Area::Board(board), tone));
        }
    }

    /// Shows a move in `position` as the one to play.
    pub fn suggest(&mut self, position: &G, cell: Cell) {
        self.suggested = Some(cell);
        self.show_move(position, cell, Tone::Good);
    }

    /// Shows how play would go on from the position, as numbered marks.
    pub fn show_line(&mut self, line: &[Cell]) {
        let mover = self.position.side_to_move();
        for (index, &cell) in line.iter().enumerate() {
            let side = if index % 2 == 0 { mover } else { mover.other() };
            self.layers.ghosts.push(Ghost { cell, side, number: Some(index + 1) });
        }
    }

    pub fn board(&self) -> Board {
        let (mut layers, mover) = (self.layers.clone(), self.position.side_to_move());
        let (cell, line) = (Cell::of::<G>, self.position.winning_line());
        layers.winning_line = line.map(|(from, to)| (cell(from), cell(to)));
        layers.ghosts.extend(self.preview.map(|mv| Ghost {
            cell: cell(mv),
            side: mover,
            number: None,
        }));
        Board {
            boards_across: G::BOARDS,
            squares_across: Self::SQUARES,
            small_boards: (0..G::BOARDS * G::BOARDS).map(|index| self.small_board(index)).collect(),
            mover,
            layers,
            cursor: None,
            arrows_step: false,
            is_steered: false,
        }
    }

    fn small_board(&self, index: usize) -> SmallBoard {
        let state = self.position.board_state(index);
        let [top, left] = [index / G::BOARDS, index % G::BOARDS].map(|it| it * Self::SQUARES);
        let moves: Vec<_> = (0..Self::SQUARES * Self::SQUARES)
            .filter_map(|it| G::square_at(top + it / Self::SQUARES, left + it % Self::SQUARES))
            .collect();
        let takes_move =
            |position: G| position.legal_moves().any(|mv| G::board_of(mv) == Some(index));
        let stays_open = match state {
            Some(BoardState::Won(_)) => self.position.rule_set() == Some(Rules::Original),
            other => other == Some(BoardState::Tied),
        };
        let is_set_up = self.marks.is_some() && state.is_some_and(|it| it != BoardState::Open);
        let has_room = moves.iter().any(|&mv| self.position.mark(mv).is_none());
        SmallBoard {
            state,
            still_open: is_set_up || stays_open && has_room && self.position.outcome().is_none(),
            lit: self.lit && takes_move(self.position),
            destination: self
                .preview
                .is_some_and(|mv| takes_move(self.position.play_unchecked(mv))),
            squares: moves.iter().map(|&mv| self.square(mv, state)).collect(),
        }
    }

    fn square(&self, mv: G::Move, state: Option<BoardState>) -> Square {
        let cell = Cell::of::<G>(mv);
        let mark =
            self.marks.map_or(self.position.mark(mv), |it| it[cell.row * G::SIZE + cell.column]);
        let is_legal = self.marks.is_none() && self.position.legal_moves().any(|legal| legal == mv);
        let dealt = self.deal.is_some_and(|deal| deal.mark(mv).is_some());
        let (last, suggested) = (self.last == Some(mv), self.suggested == Some(cell));
        let score = self.scores.iter().find(|line| line.moves()[0] == cell).map(Line::score);
        let facts = [
            Some(mark.map_or_else(|| tr!("square-empty"), |side| side.to_string())),
            is_legal.then(|| tr!("square-playable")),
            dealt.then(|| tr!("square-dealt")),
            last.then(|| tr!("square-last")),
            suggested.then(|| tr!("square-suggested")),
            self.layers
                .highlight(Area::Square(cell))
                .filter(|_| !suggested)
                .map(|_| tr!("square-highlighted")),
            self.layers.ghost(cell).and_then(|it| Some(tr!("square-in-line", number = it.number?))),
            state.and_then(|state| match state {
                BoardState::Won(side) => Some(tr!("square-on-won-board", side)),
                _ => (state == BoardState::Tied).then(|| tr!("square-on-tied-board")),
            }),
            score.map(|score| tr!("square-score", score = words::score::plain(score))),
        ];
        let arrows = self.layers.arrows.iter().filter(|arrow| arrow.0 == cell);
        let arrows = arrows.filter_map(|&(_, to, _)| match to {
            Area::Square(to) => Some(tr!("square-arrow", square = to.to_move::<G>()?)),
            Area::Board(board) => Some(tr!("square-arrow-to-board", board)),
        });
        Square {
            cell,
            name: mv.to_string(),
            label: tr!(
                "square",
                square = mv,
                facts = words::list(facts.into_iter().flatten().chain(arrows))
            ),
            mark,
            dealt,
            last,
            inviting: self.inviting && is_legal || self.marks.is_some(),
            suggested,
            score: score.map(|score| written(score, self.scores[0].score())),
            heat: None,
        }
    }
}

/// The board that the move on `cell` sends the opponent to.
pub(crate) fn destination<G: Grid>(position: &G, cell: Cell) -> Option<usize> {
    let after = position.play(cell.to_move::<G>()?).ok()?;
    after.target_board().filter(|_| after.outcome().is_none())
}

fn written(worth: Score, best: Score) -> SquareScore {
    let tone = match best.chance() - worth.chance() {
        _ if worth.plies_to_loss().is_some() => Tone::Bad,
        _ if worth == best => Tone::Good,
        CLEARLY_WORSE.. => Tone::Muted,
        _ => Tone::Plain,
    };
    let (head, tail) = words::score::stacked(worth);
    SquareScore { head, tail, tone }
}
