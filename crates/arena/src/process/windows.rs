//! Ending a program and all that it started, by a job object.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};

use win32job::{ExtendedLimitInfo, Job};

/// Kills a program's descendants when dropped, or when the arena dies.
pub struct Family {
    _job: Job,
}

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Family)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = command.spawn()?;
        // This fails for a program that has already ended, which its first turn will show.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((child, Family { _job: job }))
    }
}
