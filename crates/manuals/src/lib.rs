//! Man pages and shell completions. Only a program knows its own arguments, so `cargo xtask dist`
//! runs each one to have them written.

use std::path::Path;
use std::{env, fs, io, process};

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

/// The environment variable that names the folder to write into.
pub const VARIABLE: &str = "NINEFOLD_WRITE_MANUALS";

const SOURCE: &str = concat!("Ninefold ", env!("CARGO_PKG_VERSION"));

/// If [`VARIABLE`] is set, writes those of the program whose arguments are `A`, and ends it.
pub fn write_if_asked<A: CommandFactory>() {
    let Some(folder) = env::var_os(VARIABLE) else { return };
    let written = write(A::command(), Path::new(&folder));
    let failed = written.inspect_err(|error| eprintln!("error: {VARIABLE}: {error}")).is_err();
    process::exit(failed.into());
}

fn write(mut command: Command, folder: &Path) -> io::Result<()> {
    let (man, completions) = (folder.join("man/man1"), folder.join("completions"));
    [&man, &completions].into_iter().try_for_each(fs::create_dir_all)?;
    let mut pages = command.clone().disable_help_subcommand(true);
    pages.build();
    write_pages(pages, &man)?;

    let name = command.get_name().to_owned();
    for shell in [Shell::Bash, Shell::Fish, Shell::PowerShell, Shell::Zsh] {
        let path = clap_complete::generate_to(shell, &mut command, &name, &completions)?;
        if shell == Shell::Bash {
            // The script spells a program's hyphen in two ways, and then finds no subcommand.
            let (wrong, right) = (name.replace('-', "__subcmd__"), name.replace('-', "__"));
            fs::write(&path, fs::read_to_string(&path)?.replace(&wrong, &right))?;
        }
    }
    Ok(())
}

/// Writes the pages of `command` and of its subcommands.
fn write_pages(mut command: Command, folder: &Path) -> io::Result<()> {
    for subcommand in command.get_subcommands().filter(|it| !it.is_hide_set()) {
        write_pages(subcommand.clone(), folder)?;
    }
    let usage = command.render_usage().to_string().replace("Usage: ", "");
    let page = Man::new(command.override_usage(usage)).date(" ").source(SOURCE).manual("Ninefold");
    let mut text = Vec::new();
    page.render(&mut text)?;
    // What follows the options has examples and tables, whose lines must stay as they are.
    let text = String::from_utf8_lossy(&text).replace(".SH EXTRA\n", ".SH NOTES\n.nf\n");
    fs::write(folder.join(page.get_filename()), text)
}

#[cfg(test)]
mod tests {
    use clap::{Arg, Command};

    #[test]
    fn each_subcommand_has_a_page_and_each_shell_a_script() {
        let play = Command::new("play").arg(Arg::new("rules").long("rules"));
        let folder = tempfile::tempdir().unwrap();
        super::write(Command::new("game").subcommand(play), folder.path()).unwrap();
        let read = |path: &str| std::fs::read_to_string(folder.path().join(path)).unwrap();
        assert!(read("man/man1/game.1").contains("play"));
        assert!(read("man/man1/game-play.1").contains("rules"));
        for script in ["game.bash", "game.fish", "_game.ps1", "_game"] {
            assert!(read(&format!("completions/{script}")).contains("rules"), "{script}");
        }
    }

    #[test]
    #[cfg(unix)]
    fn bash_completes_the_flags_of_a_program_with_a_hyphen() {
        let play = Command::new("play").arg(Arg::new("rules").long("rules"));
        let folder = tempfile::tempdir().unwrap();
        super::write(Command::new("my-game").subcommand(play), folder.path()).unwrap();
        let script = "source completions/my-game.bash; COMP_WORDS=(my-game play --r) COMP_CWORD=2
            _my__game my-game --r play; echo $COMPREPLY";
        let mut bash = std::process::Command::new("bash");
        let output = bash.args(["-c", script]).current_dir(&folder).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout), "--rules\n");
    }
}
