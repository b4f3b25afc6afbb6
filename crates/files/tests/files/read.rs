use std::{fs, io};

use ninefold::AnyRecord;
use ninefold_files::{Lines, MAX_FILE_BYTES, read_text, read_text_from};
use proptest::prelude::*;

use crate::{assert_fails, encodings, utf16};

const SAMPLES: [&str; 2] = [
    include_str!("../../../engine/tests/data/five-v1.txt"),
    include_str!("../../../engine/tests/data/ultimate-v1.txt"),
];

fn decoded(bytes: &[u8]) -> Result<String, ninefold_files::FileError> {
    read_text_from(bytes, "game.txt")
}

#[test]
fn the_samples_open_the_same_however_an_editor_saved_them() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    for sample in SAMPLES {
        let clean: AnyRecord = sample.parse().unwrap();
        for bytes in encodings(&clean.to_string()) {
            fs::write(&path, &bytes).unwrap();
            assert_eq!(read_text(&path).unwrap().parse().as_ref(), Ok(&clean), "{bytes:?}");
        }
    }
}

#[test]
fn short_and_legacy_texts_are_read() {
    for bytes in encodings("44\n") {
        assert_eq!(decoded(&bytes).unwrap(), "44\n");
    }
    assert_eq!(decoded(b"\x93Zo\xeb\x94 \x80\r\n\x1a").unwrap(), "“Zoë” €\n");
    assert_eq!(decoded(&utf16("\u{feff}九宮🎲", u16::to_le_bytes)).unwrap(), "九宮🎲");
    assert_eq!(decoded(b"").unwrap(), "");
}

#[test]
fn what_is_not_text_is_refused_with_its_cause() {
    assert_fails(decoded(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), "cannot read game.txt: it is a binary");
    assert_fails(decoded(&[0; 64]), "binary");
    assert_fails(decoded(b"\xff\xfe4\x004"), "UTF-16");
    assert_fails(decoded(b"\xff\xfe\x00\xd84\x00"), "UTF-16");
    assert_fails(decoded(b"\xef\xbb\xbfZo\xeb"), "UTF-8");
    assert_fails(decoded(b"\xff\xfe\0\x004\0\0\0"), "UTF-32");
}

#[test]
fn the_limit_holds_to_the_byte_and_for_an_endless_source() {
    // Refused for its first bytes, so for no lack of room, and without being decoded.
    let mut largest = b"\xff\xfe\0\0".to_vec();
    largest.extend(vec![0; MAX_FILE_BYTES as usize - largest.len()]);
    assert_fails(decoded(&largest), "UTF-32");
    largest.push(0);
    assert_fails(decoded(&largest), "the limit is 64 MiB");
    assert_fails(read_text_from(io::repeat(b'4'), "a pipe"), "a pipe: it is too large");
}

#[test]
fn errors_name_the_path_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    assert!(read_text(&path).unwrap_err().is_not_found());
    assert_fails(read_text(&path), "game.txt: there is no such file");
    assert_fails(read_text(folder.path()), "it is a directory");
    assert_fails(read_text(folder.path().join("a\nb")), "a\u{fffd}b");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_are_read_as_clean_text_or_refused(
        start in prop::sample::select(encodings("[Ninefold \"1\"]\n[Game \"five\"]\n")),
        kept in 0..64_usize,
        rest in any::<Vec<u8>>(),
    ) {
        let bytes = [&start[..kept.min(start.len())], &rest].concat();
        if let Ok(text) = decoded(&bytes) {
            prop_assert!(!text.contains(['\r', '\0']));
            prop_assert!(text.parse::<AnyRecord>().is_err() || AnyRecord::is_record(&text));
        }
        prop_assert!(Lines::new(&bytes[..]).all(|line| !line.unwrap().contains(['\r', '\n'])));
    }
}
