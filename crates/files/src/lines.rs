//! Reading a stream a line at a time.

use std::io::{self, BufRead, ErrorKind};

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

/// The length of the longest line that is read, without its line end.
pub const MAX_LINE_BYTES: usize = 64 << 10;

/// A line that cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    /// It is longer than [`MAX_LINE_BYTES`]. The lines after it can still be read.
    #[error("the line is too long: the limit is {} KiB", MAX_LINE_BYTES >> 10)]
    TooLong,
    /// It is in another encoding. This holds it with U+FFFD for each fault, for a log to show. The
    /// lines after it can still be read.
    #[error("the line is not text, or is in another encoding: save it as UTF-8")]
    NotUtf8(String),
    /// The stream failed. No more lines follow.
    #[error("cannot read the input: {0}")]
    Io(io::Error),
}

/// The lines of standard input or of a pipe, in bounded memory and without their line ends.
///
/// Lines end with LF, CRLF or CR. The stream is UTF-8, or UTF-16 with a byte order mark. A line is
/// returned as soon as it has ended or is too long.
///
/// ```
/// use ninefold_files::Lines;
///
/// let lines: Result<Vec<_>, _> = Lines::new(&b"4 4\r\nquit"[..]).collect();
/// assert_eq!(lines?, ["4 4", "quit"]);
/// # Ok::<(), ninefold_files::LineError>(())
/// ```
#[derive(Debug)]
pub struct Lines<R> {
    source: R,
    /// Known once the first bytes have arrived.
    encoding: Option<&'static Encoding>,
    ended: bool,
    after_cr: bool,
    /// The line that is being read has been reported as too long.
    skipping: bool,
}

impl<R: BufRead> Lines<R> {
    /// The lines of `source`. Nothing is read yet.
    pub fn new(source: R) -> Lines<R> {
        Lines { source, encoding: None, ended: false, after_cr: false, skipping: false }
    }

    fn line(&mut self) -> Result<Option<String>, LineError> {
        self.skip_ahead().map_err(LineError::Io)?;
        let mut bytes = Vec::new();
        while let Some(first) = self.byte().map_err(LineError::Io)? {
            let second = if self.is_utf16() { self.byte().map_err(LineError::Io)? } else { None };
            let ascii = match (first, second, self.encoding == Some(UTF_16BE)) {
                (byte, None | Some(0), false) | (0, Some(byte), true) => byte,
                _ => 0,
            };
            let after_cr = std::mem::replace(&mut self.after_cr, ascii == b'\r');
            match ascii {
                b'\n' if after_cr => {}
                b'\n' | b'\r' if self.skipping => self.skipping = false,
                b'\n' | b'\r' => return self.decode(&bytes).map(Some),
                _ if self.skipping => {}
                _ if bytes.len() == MAX_LINE_BYTES << usize::from(self.is_utf16()) => {
                    self.skipping = true;
                    return Err(LineError::TooLong);
                }
                _ => bytes.extend([first].into_iter().chain(second)),
            }
        }
        (!bytes.is_empty()).then(|| self.decode(&bytes)).transpose()
    }

    fn is_utf16(&self) -> bool {
        self.encoding.is_some_and(|encoding| encoding != UTF_8)
    }

    /// Files that were joined keep a byte order mark each, so any line may have one.
    fn decode(&self, bytes: &[u8]) -> Result<String, LineError> {
        match self.encoding.unwrap_or(UTF_8).decode_with_bom_removal(bytes) {
            (text, false) => Ok(text.into_owned()),
            (text, true) => Err(LineError::NotUtf8(text.into_owned())),
        }
    }

    /// Drops most of a line that is too long, a buffer at a time.
    fn skip_ahead(&mut self) -> io::Result<()> {
        while self.skipping {
            let waiting = self.waiting()?;
            let len = waiting.len();
            if waiting.is_empty() || waiting.contains(&b'\n') || waiting.contains(&b'\r') {
                break;
            }
            self.source.consume(len);
            if self.is_utf16() && len % 2 == 1 {
                // The other half of a code unit.
                self.byte()?;
            }
        }
        Ok(())
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        let byte = self.waiting()?.first().copied();
        self.source.consume(byte.is_some().into());
        Ok(byte)
    }

    /// The bytes that have arrived, which are none only at the end. Once it has seen the end it
    /// reads no more, since a terminal would wait for new input.
    fn waiting(&mut self) -> io::Result<&[u8]> {
        while !self.ended {
            match self.source.fill_buf() {
                Ok([]) => self.ended = true,
                Ok(waiting) => {
                    let marked = || Encoding::for_bom(waiting).map_or(UTF_8, |(found, _)| found);
                    self.encoding.get_or_insert_with(marked);
                    // Asked again for the borrow checker's sake: the buffer is already full.
                    return self.source.fill_buf();
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    self.ended = true;
                    return Err(error);
                }
            }
        }
        Ok(&[])
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.line().transpose()
    }
}
