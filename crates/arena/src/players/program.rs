//! What the players that are other programs have in common.

use std::time::Duration;

use ninefold::StopHandle;

use super::Entrant;
use crate::fault::Fault;
use crate::process::{CommandLine, Process, Transcript};

/// What every player of a contest is held to.
#[derive(Clone)]
pub struct Terms {
    /// How late an answer may be.
    pub grace: Duration,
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
        Process::start(&self.command, &self.transcript, &self.terms.stop)
    }
}
