//! The words that work at every prompt.

use std::path::PathBuf;

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    Help,
    Hint,
    Undo,
    Redo,
    Link,
    Resign,
    Draw,
    Accept,
    Decline,
    Save(PathBuf),
    Quit,
}

impl Command {
    /// `None` if `line` does not begin with a command, and the cause if the rest of it is wrong.
    pub fn parse(line: &str) -> Option<Result<Command, String>> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, rest) = (word.to_lowercase(), rest.trim());
        let command = match word.as_str() {
            "help" | "?" => Command::Help,
            "hint" => Command::Hint,
            "undo" => Command::Undo,
            "redo" => Command::Redo,
            "link" | "position" => Command::Link,
            "resign" => Command::Resign,
            "draw" => Command::Draw,
            "accept" => Command::Accept,
            "decline" => Command::Decline,
            "quit" | "exit" => Command::Quit,
            "save" => return Some(file(rest).map(Command::Save)),
            _ => return None,
        };
        Some(if rest.is_empty() { Ok(command) } else { Err(format!("type {word} by itself")) })
    }
}

/// No shell stands between the user and the prompt, so quotes and `~` are dealt with here.
fn file(text: &str) -> Result<PathBuf, String> {
    let unquote = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    let text = unquote('"').or_else(|| unquote('\'')).unwrap_or(text);
    if text.is_empty() {
        return Err("save needs the name of a file, as in: save game.txt".to_owned());
    }
    let path = PathBuf::from(text);
    let in_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    Ok(in_home.map_or_else(|| path.clone(), |(rest, home)| home.join(rest)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_name_keeps_its_case_and_spaces_and_loses_its_quotes() {
        for line in ["save My Game.txt", "SAVE   \"My Game.txt\"", "Save 'My Game.txt'"] {
            assert_eq!(Command::parse(line), Some(Ok(Command::Save("My Game.txt".into()))));
        }
    }

    #[test]
    fn a_tilde_is_the_home_directory_only_by_itself() {
        let home = std::env::home_dir().unwrap_or("~".into());
        assert_eq!(file("~/game.txt"), Ok(home.join("game.txt")));
        assert_eq!(file("~game.txt"), Ok("~game.txt".into()));
    }
}
