//! Ending a program and all that it started, by a job object.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};

use win32job::{ExtendedLimitInfo, Job};

/// Keeps Ctrl-C from the program, whose end would otherwise be recorded as a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// Kills a program's descendants when dropped, or when the arena dies.
pub struct Family {
    _job: Job,
}

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Family)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        // This fails for a program that has already ended, which its first turn will show.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((child, Family { _job: job }))
    }
}
