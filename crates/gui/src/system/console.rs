//! The terminal that the window was started from.

/// Lets `--help` and errors print there. A release build for Windows starts with no console.
///
/// Says whether there is one now.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no call for it")]
pub fn attach_console() -> bool {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: It takes no pointer, and only fails if there is no such console.
    cfg!(debug_assertions) || unsafe { AttachConsole(ATTACH_PARENT_PROCESS) != 0 }
}

/// Other systems give every program its parent's terminal.
#[cfg(not(windows))]
pub fn attach_console() -> bool {
    true
}
