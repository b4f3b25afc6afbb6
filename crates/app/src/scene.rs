//! From a position, and what is to be shown on top of it, to a [`Board`].

use ninefold::{BoardState, GameKind, Grid, History, Line, Rules, Score, Side};

use crate::view::{Board, Cell, Square, SquareScore, Tone, Tray};
use crate::words::score;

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
    /// The first of these on a square gives it its colour.
    pub flags: Vec<(Cell, Tone)>,
    pub boards_pointed_out: Vec<usize>,
    /// A legal move that is pointed at.
    pub preview: Option<G::Move>,
    /// Best first.
    pub scores: &'a [Line<Cell>],
}

impl<'a, G: Grid> Scene<'a, G> {
    const TRAYS: usize = if matches!(G::KIND, GameKind::Ultimate) { 3 } else { 1 };
    const SQUARES: usize = G::SIZE / Self::TRAYS;

    pub fn new(position: G, last: Option<G::Move>) -> Scene<'a, G> {
        Scene {
            position,
            deal: None,
            marks: None,
            last,
            lit: true,
            inviting: false,
            suggested: None,
            flags: Vec::new(),
            boards_pointed_out: Vec::new(),
            preview: None,
            scores: &[],
        }
    }

    /// A game after `ply` of its moves.
    pub fn of(history: &History<G>, ply: usize) -> Scene<'a, G> {
        let last = history.moves()[..ply].last().copied();
        let deal = (G::KIND == GameKind::Five).then_some(*history.start());
        Scene { deal, ..Scene::new(history.positions()[ply], last) }
    }

    /// A game after all of them.
    pub fn after(history: &History<G>) -> Scene<'a, G> {
        Scene::of(history, history.moves().len())
    }

    pub fn board(&self) -> Board {
        let line = self.position.winning_line();
        Board {
            trays_across: Self::TRAYS,
            squares_across: Self::SQUARES,
            trays: (0..Self::TRAYS * Self::TRAYS).map(|tray| self.tray(tray)).collect(),
            mover: self.position.side_to_move(),
            winning_line: line.map(|(from, to)| (Cell::of::<G>(from), Cell::of::<G>(to))),
            cursor: None,
            arrows_step: false,
        }
    }

    fn tray(&self, tray: usize) -> Tray {
        let ultimate = self.position.as_ultimate();
        let state = ultimate.and_then(|ultimate| ultimate.board(tray));
        let [top, left] = [tray / Self::TRAYS, tray % Self::TRAYS].map(|it| it * Self::SQUARES);
        let moves: Vec<_> = (0..Self::SQUARES * Self::SQUARES)
            .filter_map(|it| G::square_at(top + it / Self::SQUARES, left + it % Self::SQUARES))
            .collect();
        let takes_move =
            |position: &G| state.is_some() && position.legal_moves().any(|mv| moves.contains(&mv));
        let stays_open = match state {
            Some(BoardState::Won(_)) => ultimate.is_some_and(|it| it.rules() == Rules::Original),
            other => other == Some(BoardState::Tied),
        };
        let is_set_up = self.marks.is_some() && state.is_some_and(|it| it != BoardState::Open);
        let has_room = moves.iter().any(|&mv| self.position.mark(mv).is_none());
        Tray {
            state,
            still_open: is_set_up || stays_open && has_room && self.position.outcome().is_none(),
            lit: self.lit && takes_move(&self.position),
            destination: self
                .preview
                .is_some_and(|mv| takes_move(&self.position.play_unchecked(mv))),
            pointed_out: self.boards_pointed_out.contains(&tray),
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
        let flag = self.flags.iter().find(|(flagged, _)| *flagged == cell).map(|&(_, tone)| tone);
        let worth = self.scores.iter().find(|line| line.first_move() == cell).map(Line::score);

        let mut facts = vec![mark.map_or("empty".to_owned(), |side| side.to_string())];
        let flags = [
            (is_legal, "playable"),
            (dealt, "dealt"),
            (last, "last move"),
            (suggested, "suggested"),
            (flag.is_some(), "highlighted"),
        ];
        facts.extend(flags.iter().filter(|(holds, _)| *holds).map(|&(_, fact)| fact.to_owned()));
        facts.extend(match state {
            Some(BoardState::Won(side)) => Some(format!("board won by {side}")),
            Some(BoardState::Tied) => Some("board tied".to_owned()),
            _ => None,
        });
        facts.extend(worth.map(|worth| format!("score {worth}")));
        Square {
            cell,
            name: mv.to_string(),
            label: format!("Square {mv}: {}", facts.join(", ")),
            mark,
            dealt,
            last,
            inviting: self.inviting && is_legal || self.marks.is_some(),
            preview: (self.preview == Some(mv)).then(|| self.position.side_to_move()),
            suggested,
            flag: flag.or(suggested.then_some(Tone::Good)),
            score: worth.map(|worth| written(worth, self.scores[0].score())),
        }
    }
}

fn written(worth: Score, best: Score) -> SquareScore {
    let tone = match best.chance() - worth.chance() {
        _ if worth.plies_to_loss().is_some() => Tone::Bad,
        _ if worth == best => Tone::Good,
        CLEARLY_WORSE.. => Tone::Muted,
        _ => Tone::Plain,
    };
    let (head, tail) = score::stacked(worth);
    SquareScore { head, tail, tone }
}
