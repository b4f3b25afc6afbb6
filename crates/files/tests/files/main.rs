//! Reading and saving, on real files.

mod lines;
mod read;
mod save;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// `text` as editors and shells write it.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let mut all = Vec::new();
    for line_end in ["\n", "\r\n", "\r"] {
        let plain = text.replace('\n', line_end);
        let marked = format!("\u{feff}{plain}");
        all.extend([utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)]);
        all.extend([plain.into(), marked.into()]);
    }
    all
}

#[track_caller]
fn assert_fails<T: std::fmt::Debug>(result: Result<T, ninefold_files::FileError>, cause: &str) {
    let message = result.expect_err(cause).to_string();
    assert!(message.contains(cause), "{message:?} does not say {cause:?}");
}
