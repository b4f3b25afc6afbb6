//! One word of a line: reading it as a number, and echoing it in a complaint.

use std::str::FromStr;

use anyhow::{Result, bail};

/// The value of the parameter `name`.
pub fn number<T: FromStr>(name: &str, word: &str) -> Result<T> {
    let is_digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    match word.parse() {
        Ok(number) => Ok(number),
        Err(_) if is_digits => bail!("{} is too large for {name}", quote(word)),
        Err(_) => bail!("{name} needs a whole number from 0 up, not {}", quote(word)),
    }
}

/// The start of `text`, fit to be echoed on one line.
pub fn quote(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
