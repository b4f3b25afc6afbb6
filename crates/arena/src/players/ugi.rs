//! A program that speaks the Universal Game Interface.

use std::sync::Arc;
use std::time::Duration;

use ninefold::{Grid, History, Player, Reply, Side, Turn};

use super::contestant::lock;
use super::{Contestant, empty_board, history};
use crate::fault::Fault;
use crate::process::{Deadline, Process, Stream};
use crate::results::Reason;
use crate::text::excerpt;
use crate::time_limit::TimeLimit;

/// How long an engine may take to obey `quit`.
const QUIT_TIME: Duration = Duration::from_millis(200);
/// The protocol counts whole milliseconds, and many engines take 0 for no limit.
pub const LEAST_TIME: Duration = Duration::from_millis(1);

/// One process plays game after game, unless it forfeits one.
pub struct Ugi {
    own: Arc<Contestant>,
    opponents_time: Option<TimeLimit>,
}

impl Ugi {
    /// Starts the engine unless it is running, and announces a new game.
    pub fn begin(own: &Arc<Contestant>, opponents_time: Option<TimeLimit>) -> Result<Ugi, Fault> {
        let (engine, timeout) = (Ugi { own: Arc::clone(own), opponents_time }, own.terms.timeout);
        let options = [("threads", own.entrant.threads), ("hash", own.entrant.hash)].into_iter();
        let options: String = options
            .filter_map(|(name, value)| Some(format!("setoption name {name} value {}\n", value?)))
            .collect();
        if lock(&own.process).is_none() {
            engine.ask("ugi\n".to_owned(), &["ugiok"], timeout)?;
            engine.ask(options + "isready\n", &["readyok"], timeout)?;
        } else {
            // This makes the transcript of a later game enough to start a new process with.
            let (transcript, handshake) = (&own.transcript, format!("ugi\n{options}isready"));
            transcript
                .add(Stream::Remark, "it runs on from an earlier game, where it was started with:");
            handshake.lines().for_each(|line| transcript.add(Stream::Input, line));
            transcript.add(Stream::Remark, "this game:");
        }
        engine.ask("uginewgame\nisready\n".to_owned(), &["readyok"], timeout)?;
        Ok(engine)
    }

    /// The engine's answer to `query result`. It is empty if the engine does not know that command.
    pub fn result<G: Grid>(&self, game: &History<G>) -> Result<String, Fault> {
        let request = position(game) + "query result\nisready\n";
        self.ask(request, &["readyok", "response"], self.own.terms.timeout)
    }

    /// Sends `request`, and gives the second word of the first line that starts with a keyword.
    fn ask(&self, request: String, keywords: &[&str], allowed: Duration) -> Result<String, Fault> {
        self.own.talk(|process| {
            let deadline = Deadline::after(allowed);
            process.send(request)?;
            loop {
                let line = process.receive(keywords[0], deadline)?;
                let mut words = line.split_whitespace();
                if words.next().is_some_and(|word| keywords.contains(&word)) {
                    return Ok(words.next().unwrap_or_default().to_owned());
                }
            }
        })
    }

    fn go<G: Grid>(&self, turn: &Turn<'_, G>) -> String {
        let (side, entrant) = (turn.position().side_to_move(), &self.own.entrant);
        let ms = |time: Duration| time.max(LEAST_TIME).as_millis();
        let time = match (entrant.time, turn.clock()) {
            (None, _) => String::new(),
            (Some(time), None) => format!(" movetime {}", ms(time.initial())),
            (Some(time), Some(clock)) => {
                let own = time.without_grace(clock);
                let other =
                    turn.referee().and_then(|game| game.clock(side.other(), Duration::ZERO));
                // Engines expect two clocks, even if the opponent has none.
                let other =
                    self.opponents_time.zip(other).map_or(own, |(time, it)| time.without_grace(it));
                let both = if side == Side::X { [own, other] } else { [other, own] };
                let [(x, x_inc), (o, o_inc)] =
                    both.map(|(left, more)| (ms(left), more.as_millis()));
                format!(" p1time {x} p2time {o} p1inc {x_inc} p2inc {o_inc}")
            }
        };
        let nodes = entrant.nodes.map(|nodes| format!(" nodes {nodes}")).unwrap_or_default();
        format!("go{time}{nodes}\n")
    }
}

impl<G: Grid> Player<G> for Ugi {
    fn next_move(&mut self, turn: &Turn<'_, G>) -> Reply<G::Move> {
        let answer = self.ask(position(history(turn)) + &self.go(turn), &["bestmove"], turn.wait());
        self.own.reply(answer.and_then(|answer| {
            let detail = || format!("its bestmove {} is not a move", excerpt(&answer));
            let mv = answer.parse().map_err(|_| Fault::forfeit(Reason::Illegal, detail()))?;
            Fault::check(turn.position(), mv, &answer)
        }))
    }
}

pub fn quit(process: &mut Process) {
    if process.send("quit\n".to_owned()).is_ok() {
        process.await_exit(QUIT_TIME);
    }
}

fn position<G: Grid>(game: &History<G>) -> String {
    let mut text = match game.start() {
        start if *start == empty_board(game) => "position startpos".to_owned(),
        start => format!("position fen {}", start.fen()),
    };
    if !game.moves().is_empty() {
        text += " moves";
    }
    text.extend(game.moves().iter().map(|mv| format!(" {mv}")));
    text + "\n"
}
