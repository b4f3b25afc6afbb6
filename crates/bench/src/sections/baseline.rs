//! The endgames as another build of this program solves them.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use ninefold::Rules;
use serde_json::Value;

/// A shorter time is too near the noise for a ratio.
const SHORTEST: Duration = Duration::from_millis(500);

/// What the other build found for one game.
pub struct Answer {
    /// As a score prints, such as `win in 7`.
    pub score: String,
    pub time: Duration,
}

/// The whole answers, by game, that take `program` from half a second up to `time`.
pub fn answers(
    program: &Path,
    rules: Rules,
    ply: u8,
    time: Duration,
    hash: usize,
) -> io::Result<BTreeMap<u64, Answer>> {
    let failed = |cause: String| io::Error::other(format!("{}: {cause}", program.display()));
    let output = Command::new(program)
        .args(["endgames", "--json", "--rules", rules.name(), "--plies", &ply.to_string()])
        .args(["--time", &format!("{}ms", time.as_millis()), "--hash", &hash.to_string()])
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| failed(error.to_string()))?;
    if !output.status.success() {
        return Err(failed(output.status.to_string()));
    }
    let mut answers = BTreeMap::new();
    for row in serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>() {
        let row = row.map_err(|error| failed(error.to_string()))?;
        let time = row["ms"].as_f64().and_then(|ms| Duration::try_from_secs_f64(ms / 1e3).ok());
        let (Some(game), Some(time)) = (row["game"].as_u64(), time) else {
            return Err(failed(format!("not a row of endgames: {row}")));
        };
        if let Some(score) = row["result"].as_str().filter(|_| time >= SHORTEST) {
            answers.insert(game, Answer { score: score.to_owned(), time });
        }
    }
    Ok(answers)
}
