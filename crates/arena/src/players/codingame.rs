//! A program that speaks CodinGame's turn protocol.
//!
//! The protocol has no way to set up a position. A bot is led to one from the empty board, by
//! turns on which it is offered a sole move.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{anyhow, ensure};
use ninefold::{Grid, History, Player, Reply, Side, Turn};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::{Contestant, empty_board, history, read_answer};
use crate::fault::Fault;
use crate::process::Deadline;
use crate::results::Reason;
use crate::text::excerpt;

/// What a first turn has on top of the others, which makes CodinGame's 1,000 ms of its 100 ms.
const START_TIME: Duration = Duration::from_millis(900);

/// Each game has a process of its own, which starts with the bot's first turn.
pub struct CodinGame<G: Grid> {
    own: Arc<Contestant>,
    /// The move that led to the position.
    last: Option<G::Move>,
    rng: Xoshiro256PlusPlus,
}

impl<G: Grid> CodinGame<G> {
    /// Leads the bot through its turns of the opening.
    pub fn begin(
        own: &Arc<Contestant>,
        opening: &History<G>,
        side: Side,
        seed: u64,
    ) -> Result<Self, Fault> {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut bot = CodinGame { own: Arc::clone(own), last: None, rng };
        let mut position = empty_board(opening);
        for &mv in lead_in(opening).map_err(Fault::Fatal)?.moves().iter().chain(opening.moves()) {
            if position.side_to_move() == side {
                bot.dictate(&position, mv)?;
            }
            (position, bot.last) = (position.play_unchecked(mv), Some(mv));
        }
        Ok(bot)
    }

    fn ask(&self, position: &G, offered: &[G::Move], allowed: Duration) -> Result<G::Move, Fault> {
        let deadline = Deadline::after(allowed);
        let mut request = self.last.map_or("-1 -1".to_owned(), square::<G>);
        request += &format!("\n{}\n", offered.len());
        request.extend(offered.iter().map(|&mv| square::<G>(mv) + "\n"));
        let answer =
            self.own.talk(|bot| bot.send(request).and_then(|()| bot.receive("move", deadline)))?;
        let mv = read_answer::<G>(&answer).map_err(|flaw| {
            Fault::forfeit(Reason::Illegal, format!("its answer {} {flaw}", excerpt(&answer)))
        })?;
        Fault::check(position, mv, &excerpt(&square::<G>(mv)))
    }

    /// Makes the bot play `mv` in `position`.
    fn dictate(&self, position: &G, mv: G::Move) -> Result<(), Fault> {
        let (own, time) = (&self.own, self.own.move_time(position));
        // With no grace, every turn is as strict as on CodinGame, where none is dictated.
        let allowed = if own.grace().is_zero() { time } else { time.max(own.terms.timeout) };
        match self.ask(position, &[mv], allowed)? {
            answer if answer == mv => Ok(()),
            answer => Err(Fault::Fatal(anyhow!(
                "{} ignores the list of legal moves: it was offered only \"{}\", and played \"{}\". \
                 Openings are given that way, so make it play a sole offered move, or play without \
                 openings with --plies 0",
                own.entrant.name,
                square::<G>(mv),
                square::<G>(answer)
            ))),
        }
    }
}

impl<G: Grid> Player<G> for CodinGame<G> {
    fn next_move(&mut self, turn: &Turn<'_, G>) -> Reply<G::Move> {
        let mut offered: Vec<_> = turn.position().legal_moves().collect();
        offered.shuffle(&mut self.rng);
        self.last = history(turn).moves().last().copied().or(self.last);
        self.own.reply(self.ask(turn.position(), &offered, turn.wait()))
    }
}

/// The time for starting up that the next turn of `side` has on top.
pub fn start_time<G: Grid>(position: &G, side: Side) -> Duration {
    let is_first_turn = position.occupied() <= side as usize;
    if is_first_turn { START_TIME } else { Duration::ZERO }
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
