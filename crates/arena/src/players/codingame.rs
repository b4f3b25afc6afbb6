//! A program that speaks CodinGame's turn protocol.
//!
//! The protocol has no way to set up a position. A bot is led to one from the empty board, by
//! turns on which it is offered a sole move.

use std::time::Duration;

use anyhow::{anyhow, ensure};
use ninefold::{Grid, History, IllegalMove, Side};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::program::Program;
use super::{Player, Turn, empty_board, read_answer};
use crate::fault::Fault;
use crate::process::{Deadline, Process};
use crate::results::Reason;
use crate::text::excerpt;

/// What a first turn has on top of the others, which makes CodinGame's 1,000 ms of its 100 ms.
const START_TIME: Duration = Duration::from_millis(900);

/// Each game has a process of its own, which starts with the bot's first turn.
pub struct CodinGame<G: Grid> {
    program: Program,
    process: Option<Process>,
    /// The last of the moves that led from the empty board to the end of the opening.
    last_of_opening: Option<G::Move>,
    rng: Xoshiro256PlusPlus,
}

impl<G: Grid> CodinGame<G> {
    pub fn new(program: Program) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(0);
        CodinGame { program, process: None, last_of_opening: None, rng }
    }

    fn turn(
        &mut self,
        last: Option<G::Move>,
        offered: &[G::Move],
        deadline: Deadline,
    ) -> Result<G::Move, Fault> {
        let mut request = last.map_or("-1 -1".to_owned(), square::<G>);
        request += &format!("\n{}\n", offered.len());
        request.extend(offered.iter().map(|&mv| square::<G>(mv) + "\n"));

        let process = match &mut self.process {
            Some(process) => process,
            none => none.insert(self.program.start()?),
        };
        process.send(request)?;
        let answer = process.receive("move", deadline)?;
        read_answer::<G>(&answer).map_err(|flaw| {
            let detail = format!("its answer {} {flaw}", excerpt(&answer));
            Fault::forfeit(Reason::Illegal, detail)
        })
    }

    /// Makes the bot play `mv` in `position`.
    fn dictate(&mut self, position: &G, mv: G::Move) -> Result<(), Fault> {
        let Program { entrant, terms, .. } = &self.program;
        let time = entrant.time.map_or(terms.timeout, |time| time.limit() + self.start_time());
        // With no grace, every turn is as strict as on CodinGame, where none is dictated.
        let allowed = if entrant.grace(terms).is_zero() { time } else { time.max(terms.timeout) };
        let answer = self.turn(self.last_of_opening, &[mv], Deadline::after(allowed))?;
        let (offered, played) = (square::<G>(mv), square::<G>(answer));
        match position.play(answer) {
            _ if answer == mv => Ok(()),
            Ok(_) => Err(Fault::Fatal(anyhow!(
                "{} ignores the list of legal moves: it was offered only \"{offered}\", and played \
                 \"{played}\". Openings are given that way, so make it play a sole offered move, or \
                 play without openings with --plies 0",
                self.program.entrant.name
            ))),
            Err(why) => Err(illegal(position, answer, why)),
        }
    }
}

impl<G: Grid> Player<G> for CodinGame<G> {
    fn begin(&mut self, opening: &History<G>, side: Side, seed: u64) -> Result<(), Fault> {
        self.rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let lead_in = lead_in(opening).map_err(Fault::Fatal)?;
        let mut position = empty_board(opening);
        self.last_of_opening = None;
        for &mv in lead_in.moves().iter().chain(opening.moves()) {
            if position.side_to_move() == side {
                self.dictate(&position, mv)?;
            }
            (position, self.last_of_opening) = (position.play_unchecked(mv), Some(mv));
        }
        Ok(())
    }

    fn start_time(&self) -> Duration {
        if self.process.is_none() { START_TIME } else { Duration::ZERO }
    }

    fn choose(&mut self, game: &History<G>, turn: Turn) -> Result<G::Move, Fault> {
        let mut offered: Vec<_> = game.position().legal_moves().collect();
        offered.shuffle(&mut self.rng);
        let last = game.moves().last().copied().or(self.last_of_opening);
        let mv = self.turn(last, &offered, turn.deadline)?;
        game.position().play(mv).map_err(|why| illegal(game.position(), mv, why))?;
        Ok(mv)
    }

    fn end(&mut self, _: bool) {
        self.process = None;
    }
}

/// Moves from the empty board to the opening's start, if its marks can be played in reading order.
/// Those of a deal always can.
pub fn lead_in<G: Grid>(opening: &History<G>) -> anyhow::Result<History<G>> {
    let start = opening.start();
    let mut marks = Side::BOTH.map(|side| {
        let squares = (0..G::SIZE * G::SIZE).filter_map(|i| G::square_at(i / G::SIZE, i % G::SIZE));
        squares.filter(move |&square| start.mark(square) == Some(side))
    });
    let mut path = History::new(empty_board(opening));
    while let Some(mv) = marks[path.position().side_to_move() as usize].next()
        && path.play(mv).is_ok()
    {}
    ensure!(
        path.position() == start,
        "CodinGame's protocol cannot set up {start}: give the opening as a list of moves"
    );
    Ok(path)
}

fn square<G: Grid>(mv: G::Move) -> String {
    let (row, column) = G::coordinates(mv);
    format!("{row} {column}")
}

/// Names the move as the bot wrote it, which the referee cannot.
fn illegal<G: Grid>(position: &G, mv: G::Move, why: IllegalMove) -> Fault {
    Fault::illegal(position, excerpt(&square::<G>(mv)), why)
}
