//! Reading a stream a line at a time.

use std::io::{self, BufRead, ErrorKind};

use crate::encoding::{ByteOrder, utf16_order};

/// The length of the longest line that is read, without its line end.
pub const MAX_LINE_BYTES: usize = 64 << 10;

const LF: u16 = b'\n' as u16;
const CR: u16 = b'\r' as u16;

/// A line that cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    /// It is longer than [`MAX_LINE_BYTES`]. The lines after it can still be read.
    #[error("the line is too long: the limit is {} KiB", MAX_LINE_BYTES >> 10)]
    TooLong,
    /// The stream failed. No more lines follow.
    #[error("cannot read the input: {0}")]
    Io(io::Error),
}

/// The lines of standard input or of a pipe, in bounded memory and without their line ends.
///
/// Lines end with LF, CRLF or CR. The stream is UTF-8, or UTF-16 as Windows redirects it, and bytes
/// that are neither read as U+FFFD. A line is returned as soon as it has ended or is too long.
///
/// ```
/// use ninefold_files::Lines;
///
/// let lines: Result<Vec<_>, _> = Lines::new(&b"4 4\r\n\xff\nquit"[..]).collect();
/// assert_eq!(lines?, ["4 4", "\u{fffd}", "quit"]);
/// # Ok::<(), ninefold_files::LineError>(())
/// ```
#[derive(Debug)]
pub struct Lines<R> {
    source: R,
    utf16: Option<ByteOrder>,
    started: bool,
    ended: bool,
    after_cr: bool,
    /// The line that is being read has been reported as too long.
    skipping: bool,
}

impl<R: BufRead> Lines<R> {
    /// The lines of `source`. Nothing is read yet.
    pub fn new(source: R) -> Lines<R> {
        Lines {
            source,
            utf16: None,
            started: false,
            ended: false,
            after_cr: false,
            skipping: false,
        }
    }

    fn line(&mut self) -> Result<Option<String>, LineError> {
        self.skip_ahead().map_err(LineError::Io)?;
        let mut units = Vec::new();
        while let Some(unit) = self.unit().map_err(LineError::Io)? {
            let after_cr = std::mem::replace(&mut self.after_cr, unit == CR);
            match unit {
                LF if after_cr => {}
                LF | CR if self.skipping => self.skipping = false,
                LF | CR => return Ok(Some(self.text(&units))),
                _ if self.skipping => {}
                _ if units.len() == MAX_LINE_BYTES => {
                    self.skipping = true;
                    return Err(LineError::TooLong);
                }
                _ => units.push(unit),
            }
        }
        Ok((!units.is_empty()).then(|| self.text(&units)))
    }

    fn text(&self, units: &[u16]) -> String {
        let text = match self.utf16 {
            Some(_) => String::from_utf16_lossy(units),
            None => {
                let bytes: Vec<_> = units.iter().map(|&unit| unit as u8).collect();
                String::from_utf8_lossy(&bytes).into_owned()
            }
        };
        // Files that were joined keep a byte order mark each.
        text.trim_start_matches('\u{feff}').to_owned()
    }

    /// The next byte, or the next code unit of UTF-16.
    fn unit(&mut self) -> io::Result<Option<u16>> {
        let Some(first) = self.byte()? else { return Ok(None) };
        match self.utf16 {
            Some(order) => Ok(self.byte()?.map(|second| order([first, second]))),
            None => Ok(Some(first.into())),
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
            if self.utf16.is_some() && len % 2 == 1 {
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
                    if !std::mem::replace(&mut self.started, true) {
                        self.utf16 = utf16_order(waiting);
                    }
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
