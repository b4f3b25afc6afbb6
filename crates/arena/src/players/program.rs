//! What the players that are other programs have in common.

use std::time::Duration;

use anyhow::anyhow;
use ninefold::StopHandle;

use super::Entrant;
use crate::fault::Fault;
use crate::process::{CommandLine, Process, Transcript};

/// What every player of a contest is held to.
#[derive(Clone)]
pub struct Terms {
    /// How late an answer may be, if not each player's default.
    pub grace: Option<Duration>,
    /// How long a program may take where no time limit applies.
    pub timeout: Duration,
    pub stop: StopHandle,
}

pub struct Program {
    command: CommandLine,
    pub entrant: Entrant,
    pub terms: Terms,
    pub transcript: Transcript,
}

impl Program {
    pub fn new(
        command: &CommandLine,
        entrant: &Entrant,
        terms: &Terms,
        transcript: &Transcript,
    ) -> Program {
        let (command, entrant) = (command.clone(), entrant.clone());
        Program { command, entrant, terms: terms.clone(), transcript: transcript.clone() }
    }

    pub fn start(&self) -> Result<Process, Fault> {
        if self.command.modified() != self.entrant.modified {
            return Err(Fault::Fatal(anyhow!(
                "{} has changed during the match, and two builds must not count as one player: \
                 play a copy of it",
                self.entrant.name
            )));
        }
        Process::start(&self.command, &self.transcript, &self.terms.stop)
    }
}
