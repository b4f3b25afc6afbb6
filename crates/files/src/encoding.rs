//! From bytes to text, in the encodings that editors and Windows save.

use crate::error::Cause;

/// What Windows-1252 has where Latin-1 has control characters, from 0x80 on.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{fffd}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{fffd}', 'Ž',
    '\u{fffd}', '\u{fffd}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{fffd}',
    'ž', 'Ÿ',
];

/// Makes a UTF-16 code unit of two bytes.
pub(crate) type ByteOrder = fn([u8; 2]) -> u16;

/// The byte order of text that starts with `bytes`, if it is UTF-16: it has a byte order mark, or
/// is mostly ASCII when read so.
pub(crate) fn utf16_order(bytes: &[u8]) -> Option<ByteOrder> {
    let pairs = bytes.as_chunks().0;
    let fits = |order: &ByteOrder| {
        let ascii = pairs.iter().filter(|&&pair| matches!(order(pair), 1..0x80)).count();
        pairs.first().is_some_and(|&pair| order(pair) == 0xfeff) || ascii > pairs.len().max(2) / 2
    };
    [u16::from_le_bytes as ByteOrder, u16::from_be_bytes].into_iter().find(fits)
}

/// The text of a whole file, with no byte order mark and with line feeds for line ends.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Cause> {
    if let [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] = bytes {
        return Err(Cause::Utf32);
    }
    let text = match (bytes, utf16_order(bytes), str::from_utf8(bytes)) {
        (_, Some(order), _) => utf16(bytes, order).ok_or(Cause::Damaged("UTF-16"))?,
        (.., Ok(text)) => text.to_owned(),
        ([0xef, 0xbb, 0xbf, ..], ..) => return Err(Cause::Damaged("UTF-8")),
        _ => bytes.iter().copied().map(windows_1252).collect(),
    };
    // `copy` on Windows ends a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if text.contains(|c| matches!(c, '\0'..='\u{6}')) {
        return Err(Cause::Binary);
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], order: ByteOrder) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(order)).map(Result::ok).collect()
}

fn windows_1252(byte: u8) -> char {
    match byte {
        0x80..0xa0 => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => byte.into(),
    }
}
