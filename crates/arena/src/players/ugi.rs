//! A program that speaks the Universal Game Interface.

use std::fmt::Write;
use std::time::Duration;

use ninefold::{Grid, History, Side};

use super::program::Program;
use super::{Player, Turn, empty_board};
use crate::fault::Fault;
use crate::process::{Deadline, Process, Stream};
use crate::results::Reason;
use crate::text::excerpt;
use crate::time_control::TimeControl;

/// How long an engine may take to obey `quit`.
const QUIT_TIME: Duration = Duration::from_millis(200);
/// The protocol counts whole milliseconds, and many engines take 0 for no limit.
const LEAST_TIME: Duration = Duration::from_millis(1);

/// One process plays game after game, unless it forfeits one.
pub struct Ugi {
    program: Program,
    process: Option<Process>,
}

impl Ugi {
    pub fn new(program: Program) -> Ugi {
        Ugi { program, process: None }
    }

    /// The engine's answer to `query result`, if it knows that command.
    pub fn result<G: Grid>(&mut self, game: &History<G>) -> Result<Option<String>, Fault> {
        let deadline = self.patience();
        let process = self.process.as_mut().expect("the game has begun");
        process.send(position(game) + "query result\nisready\n")?;
        loop {
            match process.receive("readyok", deadline)?.split_whitespace().collect::<Vec<_>>()[..] {
                ["response", result] => return Ok(Some(result.to_owned())),
                ["readyok", ..] => return Ok(None),
                _ => {}
            }
        }
    }

    /// What a new process is sent, and the answer that each request waits for.
    fn handshake(&self) -> [(String, &'static str); 2] {
        let entrant = &self.program.entrant;
        let options = [("threads", entrant.threads), ("hash", entrant.hash)].into_iter();
        let options: String = options
            .filter_map(|(name, value)| Some(format!("setoption name {name} value {}\n", value?)))
            .collect();
        [("ugi\n".to_owned(), "ugiok"), (options + "isready\n", "readyok")]
    }

    fn start(&self) -> Result<Process, Fault> {
        let mut process = self.program.start()?;
        for (request, keyword) in self.handshake() {
            ask(&mut process, request, keyword, self.patience())?;
        }
        Ok(process)
    }

    /// Makes the transcript of a later game enough to start a new process with.
    fn recall_handshake(&self) {
        let transcript = &self.program.transcript;
        transcript
            .add(Stream::Remark, "it runs on from an earlier game, where it was started with:");
        for (request, _) in self.handshake() {
            request.lines().for_each(|line| transcript.add(Stream::Input, line));
        }
        transcript.add(Stream::Remark, "this game:");
    }

    fn patience(&self) -> Deadline {
        Deadline::after(self.program.terms.timeout)
    }

    fn go(&self, side: Side, turn: Turn) -> String {
        let ms = |time: Duration| time.max(LEAST_TIME).as_millis();
        let mut go = match turn.time {
            None => "go".to_owned(),
            Some(TimeControl::PerMove(time)) => format!("go movetime {}", ms(time)),
            Some(TimeControl::Clock { left, increment }) => {
                let own = (ms(left), increment.as_millis());
                // Engines expect two clocks, even if the opponent has none.
                let other = match turn.opponents_time {
                    Some(TimeControl::Clock { left, increment }) => {
                        (ms(left), increment.as_millis())
                    }
                    _ => own,
                };
                let (x, o) = if side == Side::X { (own, other) } else { (other, own) };
                format!("go p1time {} p2time {} p1inc {} p2inc {}", x.0, o.0, x.1, o.1)
            }
        };
        if let Some(nodes) = self.program.entrant.nodes {
            let _ = write!(go, " nodes {nodes}");
        }
        go + "\n"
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
    for mv in game.moves() {
        let _ = write!(text, " {mv}");
    }
    text + "\n"
}

/// Sends `request`, and returns the word after `keyword` on the first line that starts with it.
fn ask(
    process: &mut Process,
    request: String,
    keyword: &str,
    deadline: Deadline,
) -> Result<String, Fault> {
    process.send(request)?;
    loop {
        let line = process.receive(keyword, deadline)?;
        let mut words = line.split_whitespace();
        if words.next() == Some(keyword) {
            return Ok(words.next().unwrap_or_default().to_owned());
        }
    }
}

impl<G: Grid> Player<G> for Ugi {
    fn begin(&mut self, _: &History<G>, _: Side, _: u64) -> Result<(), Fault> {
        let running = self.process.take().inspect(|_| self.recall_handshake());
        let mut process = running.map_or_else(|| self.start(), Ok)?;
        ask(&mut process, "uginewgame\nisready\n".to_owned(), "readyok", self.patience())?;
        self.process = Some(process);
        Ok(())
    }

    fn time(&self, limit: Option<Duration>) -> Option<Duration> {
        Some(limit.map_or(self.program.terms.timeout, |limit| limit.max(LEAST_TIME)))
    }

    fn choose(&mut self, game: &History<G>, turn: Turn) -> Result<G::Move, Fault> {
        let request = position(game) + &self.go(game.position().side_to_move(), turn);
        let process = self.process.as_mut().expect("the game has begun");
        let answer = ask(process, request, "bestmove", turn.deadline)?;
        answer.parse().map_err(|_| {
            let detail = format!("its bestmove {} is not a move", excerpt(&answer));
            Fault::forfeit(Reason::Illegal, detail)
        })
    }

    fn end(&mut self, forfeited: bool) {
        if forfeited {
            self.process = None;
        }
    }
}

impl Drop for Ugi {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process
            && process.send("quit\n".to_owned()).is_ok()
        {
            process.await_exit(QUIT_TIME);
        }
    }
}
