//! Reading a whole file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use ninefold::Network;

use crate::error::{Cause, FileError};

/// The size of the largest file that is read. It holds 10,000 games with their reviews.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// The text of a file, with no byte order mark and with line feeds for line ends.
///
/// It may be UTF-8, or UTF-16 with a byte order mark. Any other encoding could only be guessed.
///
/// # Errors
///
/// If it cannot be read, is not text, or is larger than [`MAX_FILE_BYTES`]. No more than that is
/// read, even of an endless pipe or device.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, FileError> {
    let path = path.as_ref();
    contents(path).and_then(|bytes| decode(&bytes)).map_err(|cause| FileError::reading(path, cause))
}

/// As [`read_text`], for something that is already open. Errors call it `name`.
///
/// ```
/// let text = ninefold_files::read_text_from(&b"\xef\xbb\xbf44\r\n40"[..], "standard input")?;
/// assert_eq!(text, "44\n40");
/// # Ok::<(), ninefold_files::FileError>(())
/// ```
///
/// # Errors
///
/// As [`read_text`].
pub fn read_text_from(source: impl Read, name: &str) -> Result<String, FileError> {
    read_text_within(source, name, MAX_FILE_BYTES)
}

/// As [`read_text_from`], with another `limit` on the bytes.
///
/// # Errors
///
/// As [`read_text`].
pub fn read_text_within(source: impl Read, name: &str, limit: u64) -> Result<String, FileError> {
    let text = bounded(source, limit).and_then(|bytes| decode(&bytes));
    text.map_err(|cause| FileError::reading(Path::new(name), cause))
}

/// The network in a weights file.
///
/// # Errors
///
/// If it cannot be read or is larger than [`MAX_FILE_BYTES`], and as [`Network::from_bytes`].
pub fn read_network(path: impl AsRef<Path>) -> Result<Network, FileError> {
    let path = path.as_ref();
    let network = |bytes: Vec<u8>| Network::from_bytes(&bytes).map_err(Cause::Weights);
    contents(path).and_then(network).map_err(|cause| FileError::reading(path, cause))
}

fn contents(path: &Path) -> Result<Vec<u8>, Cause> {
    if path.is_dir() { Err(Cause::Directory) } else { bounded(File::open(path)?, MAX_FILE_BYTES) }
}

fn bounded(source: impl Read, limit: u64) -> Result<Vec<u8>, Cause> {
    let mut bytes = Vec::new();
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(Cause::TooLarge(limit));
    }
    Ok(bytes)
}

/// It does without `encoding_rs`, whose tables for other encodings the page would have to download.
fn decode(bytes: &[u8]) -> Result<String, Cause> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| match bytes.as_chunks() {
        (units, []) => {
            char::decode_utf16(units.iter().map(|&it| unit(it))).map(Result::ok).collect()
        }
        _ => None,
    };
    let text: Option<String> = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8(rest.to_vec()).ok(),
    };
    // Zeros are valid UTF-8, but come only from a binary file, UTF-32 or UTF-16 with no mark.
    let text = text.filter(|text| !text.contains('\0')).ok_or(Cause::NotUtf8)?;
    // `copy` on Windows ends a file with Ctrl-Z.
    Ok(text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n"))
}
