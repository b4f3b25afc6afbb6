//! Ending a contest in good order on a signal.

use anyhow::Result;
use ninefold::StopHandle;

/// Two handles that Ctrl-C stops, as does the signal with which job runners end a job. ctrlc can
/// catch that too, but only along with the hang-up, which `nohup` must keep from a long match.
pub fn stop_on_signal() -> Result<[StopHandle; 2]> {
    let handles = [StopHandle::new(), StopHandle::new()];
    let own = handles.clone();
    let stop = move || own.iter().rev().for_each(StopHandle::stop);
    #[cfg(unix)]
    {
        let mut signals = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTERM])?;
        let stop = stop.clone();
        std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| stop()))?;
    }
    match ctrlc::try_set_handler(stop) {
        // It is ignored, as a script's shell arranges for a job in the background, and stays so.
        Ok(()) | Err(ctrlc::Error::MultipleHandlers) => Ok(handles),
        Err(error) => Err(error.into()),
    }
}
