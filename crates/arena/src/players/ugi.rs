//! A program that speaks the Universal Game Interface.

use std::fmt::Write;
use std::time::Duration;

use ninefold::{Grid, History, Side, StopHandle};

use super::{Entrant, Player, empty_board};
use crate::fault::Fault;
use crate::process::{CommandLine, Deadline, Process, excerpt};
use crate::results::Reason;

/// How long an engine may take to obey `quit`.
const QUIT_TIME: Duration = Duration::from_millis(200);

/// One process plays all of a thread's games, unless it forfeits one.
pub struct Ugi {
    command: CommandLine,
    entrant: Entrant,
    timeout: Duration,
    stop: StopHandle,
    process: Option<Process>,
}

impl Ugi {
    pub fn new(
        command: &CommandLine,
        entrant: &Entrant,
        timeout: Duration,
        stop: &StopHandle,
    ) -> Ugi {
        let (command, entrant, stop) = (command.clone(), entrant.clone(), stop.clone());
        Ugi { command, entrant, timeout, stop, process: None }
    }

    fn start(&self) -> Result<Process, Fault> {
        let mut process = Process::start(&self.command, &self.stop)?;
        let handshake = "ugi\n".to_owned();
        ask(&mut process, handshake, "ugiok", Deadline::after(self.timeout))?;
        for (name, value) in [("threads", self.entrant.threads), ("hash", self.entrant.hash)] {
            if let Some(value) = value {
                process.send(format!("setoption name {name} value {value}\n"))?;
            }
        }
        ask(&mut process, "isready\n".to_owned(), "readyok", Deadline::after(self.timeout))?;
        Ok(process)
    }

    fn request<G: Grid>(&self, game: &History<G>) -> String {
        let mut text = match game.start() {
            start if *start == empty_board(game) => "position startpos".to_owned(),
            start => format!("position fen {start}"),
        };
        if !game.moves().is_empty() {
            text += " moves";
        }
        for mv in game.moves() {
            let _ = write!(text, " {mv}");
        }
        text += "\ngo";
        if let Some(time) = self.entrant.time {
            let _ = write!(text, " movetime {}", time.as_millis());
        }
        if let Some(nodes) = self.entrant.nodes {
            let _ = write!(text, " nodes {nodes}");
        }
        text + "\n"
    }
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
        let mut process = self.process.take().map_or_else(|| self.start(), Ok)?;
        let request = "uginewgame\nisready\n".to_owned();
        ask(&mut process, request, "readyok", Deadline::after(self.timeout))?;
        self.process = Some(process);
        Ok(())
    }

    fn time(&self) -> Option<Duration> {
        self.entrant.time.or(Some(self.timeout))
    }

    fn choose(&mut self, game: &History<G>, deadline: Deadline) -> Result<G::Move, Fault> {
        let request = self.request(game);
        let process = self.process.as_mut().expect("the game has begun");
        let answer = ask(process, request, "bestmove", deadline)?;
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
