use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use ninefold_files::{LineError, Lines, MAX_LINE_BYTES};

use crate::encodings;

fn lines(source: impl BufRead) -> Vec<String> {
    Lines::new(source).map(|line| line.unwrap_or_else(|error| error.to_string())).collect()
}

/// Answers each read with the next of its results, and fails the test if it is read after that.
struct Script(Vec<io::Result<&'static [u8]>>);

impl Read for Script {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.remove(0)?.read(buffer)
    }
}

#[test]
fn lines_read_the_same_in_every_encoding() {
    for bytes in encodings("44\n\nsave Zoë 🎲\nquit") {
        assert_eq!(
            lines(BufReader::with_capacity(7, &bytes[..])),
            ["44", "", "save Zoë 🎲", "quit"]
        );
    }
    assert_eq!(
        lines(&b"\xff4\n44\n"[..]),
        ["the line is not text, or is in another encoding: save it as UTF-8", "44"]
    );
    assert!(lines(io::empty()).is_empty());
}

#[test]
fn a_line_past_the_limit_is_one_error_and_the_next_is_read() {
    let longest = "4".repeat(MAX_LINE_BYTES);
    let text = format!("{longest}\r\n{longest}4\r\nok\n{longest}{longest}{longest}");
    let too_long = "the line is too long: the limit is 64 KiB";
    assert!(lines(text.as_bytes()) == [&longest, too_long, "ok", too_long]);
    for bytes in encodings(&format!("{longest}{longest}\nok\n")) {
        assert_eq!(lines(BufReader::with_capacity(1_001, &bytes[..])), [too_long, "ok"]);
    }
}

#[test]
fn an_endless_line_is_refused_without_waiting_for_its_end() {
    let mut lines = Lines::new(BufReader::new(io::repeat(0)));
    assert!(matches!(lines.next(), Some(Err(LineError::TooLong))));
}

#[test]
fn a_line_is_returned_without_waiting_for_more_input() {
    let mut lines = Lines::new(BufReader::new(Script(vec![Ok(b"4"), Ok(b"4\r")])));
    assert_eq!(lines.next().unwrap().unwrap(), "44");
}

#[test]
fn nothing_is_read_after_the_end_or_a_failure() {
    let ending = Script(vec![Err(ErrorKind::Interrupted.into()), Ok(b"44"), Ok(b"")]);
    assert_eq!(lines(BufReader::new(ending)), ["44"]);
    let failing = Script(vec![Ok(b"44\n"), Err(io::Error::other("unplugged"))]);
    assert_eq!(lines(BufReader::new(failing)), ["44", "cannot read the input: unplugged"]);
}
