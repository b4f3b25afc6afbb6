//! The program's arguments and exit status.

use std::process::{Command, Output};

fn run(arguments: &[&str]) -> Output {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold-gui"));
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_DATA_HOME"] {
        command.env_remove(variable);
    }
    command.env("HOME", home.path()).args(arguments).output().unwrap()
}

#[test]
fn help_and_version_need_no_display() {
    for (flag, text) in
        [("--help", "A saved game to open"), ("--version", env!("CARGO_PKG_VERSION"))]
    {
        let output = run(&[flag]);
        assert!(output.status.success());
        assert!(String::from_utf8_lossy(&output.stdout).contains(text));
    }
    assert_eq!(run(&["--nonsense"]).status.code(), Some(2));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_the_command_line() {
    let output = run(&[]);
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        String::from_utf8_lossy(&output.stderr),
        "There is no display to open a window on, but the `ninefold` command plays both games in \
         a terminal.\n"
    );
}
