//! A program and its arguments.

use std::fmt;
use std::path::{Path, PathBuf, is_separator};
use std::process::Command;
use std::str::FromStr;
use std::time::SystemTime;

use ninefold::printable;

/// Leaves room in a [`ninefold::Name`] for a suffix that tells two equal names apart.
const NAME_CHARS: usize = 38;

/// Split into words as a shell would, but nothing is expanded or redirected.
#[derive(Clone)]
pub struct CommandLine {
    text: String,
    program: String,
    arguments: Vec<String>,
}

impl CommandLine {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }

    pub fn program(&self) -> &str {
        &self.program
    }

    /// A short name: that of the script in `python3 bot.py`, and otherwise of the program.
    pub fn name(&self) -> String {
        let stem = self.script().unwrap_or(Path::new(&self.program)).file_stem();
        let name = stem.map_or("bot".into(), |stem| stem.to_string_lossy());
        printable(name).chars().take(NAME_CHARS).collect()
    }

    /// The program, and the files that its arguments name, such as a script or a network.
    ///
    /// A script's interpreter is left out, since it differs between machines that play the same bot,
    /// and so is a `.log`, which the bot writes.
    pub fn files(&self) -> Vec<PathBuf> {
        let is_interpreter = self.script().is_some() && !self.program.contains(is_separator);
        let words = self.arguments.iter().flat_map(|it| it.split(['=', ' ']).chain([&**it]));
        let named = words.map(PathBuf::from);
        let named = named.filter(|path| path.is_file() && path.extension() != Some("log".as_ref()));
        which::which(&self.program)
            .ok()
            .filter(|_| !is_interpreter)
            .into_iter()
            .chain(named)
            .collect()
    }

    /// When the script, or else the program, was last written.
    pub fn modified(&self) -> Option<SystemTime> {
        self.files().first()?.metadata().ok()?.modified().ok()
    }

    fn script(&self) -> Option<&Path> {
        let script = self.arguments.first().map(Path::new);
        script.filter(|path| path.extension().is_some() && path.is_file())
    }
}

impl FromStr for CommandLine {
    type Err = String;

    fn from_str(text: &str) -> Result<CommandLine, String> {
        // There a backslash separates folders, and escapes nothing.
        let escaped = if cfg!(windows) { text.replace('\\', r"\\") } else { text.to_owned() };
        let mut words = shlex::split(&escaped).ok_or("a quote is not closed")?.into_iter();
        let program = words.next().ok_or("expected a command after the colon")?;
        Ok(CommandLine { text: text.trim().to_owned(), program, arguments: words.collect() })
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
