//! Ending a program and all that it started, by its process group.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::{env, io};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;

/// The hidden subcommand that runs a [`Warden`].
pub const WARDEN: &str = "warden";

/// Kills a program's descendants when dropped.
pub struct Family {
    group: Pid,
    warden: Option<Child>,
}

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Family)> {
        let child = command.process_group(0).spawn()?;
        let group = Pid::from_raw(child.id().cast_signed());
        // A match is still worth playing without this last line of defence.
        let warden = start_warden(group).ok();
        Ok((child, Family { group, warden }))
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let _ = killpg(self.group, Signal::SIGKILL);
        if let Some(warden) = &mut self.warden {
            let _ = warden.kill();
            let _ = warden.wait();
        }
    }
}

fn start_warden(group: Pid) -> io::Result<Child> {
    let mut command = Command::new(env::current_exe()?);
    command.args([WARDEN, &group.to_string()]).process_group(0);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
}

/// A process that kills a group once its own input ends. That happens when the arena dies, even
/// by a signal that gives it no chance to clean up.
#[derive(clap::Args)]
pub struct Warden {
    #[arg(value_parser = clap::value_parser!(i32).range(2..))]
    group: i32,
}

impl Warden {
    pub fn run(&self) -> io::Result<()> {
        io::copy(&mut io::stdin(), &mut io::sink())?;
        Ok(killpg(Pid::from_raw(self.group), Signal::SIGKILL)?)
    }
}
