//! Ending a contest in good order on a signal.

use anyhow::Result;
use ninefold::StopHandle;

/// Stops `handles` on Ctrl-C, and on the signal with which job runners end a job. ctrlc can catch
/// that too, but only along with the hang-up, which `nohup` must be able to keep from a long match.
pub fn stop_on_signal(handles: [StopHandle; 2]) -> Result<()> {
    let stop = move || handles.iter().for_each(StopHandle::stop);
    #[cfg(unix)]
    {
        let mut signals = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTERM])?;
        let stop = stop.clone();
        std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| stop()))?;
    }
    match ctrlc::try_set_handler(stop) {
        // It is ignored, as a script's shell arranges for a job in the background, and stays so.
        Err(ctrlc::Error::MultipleHandlers) => Ok(()),
        listening => Ok(listening?),
    }
}
