use std::{fs, io};

use ninefold::AnyRecord;
use ninefold_files::{Lines, read_text, read_text_from, read_text_within};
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
fn short_texts_are_read() {
    for bytes in encodings("44\n") {
        assert_eq!(decoded(&bytes).unwrap(), "44\n");
    }
    assert_eq!(decoded("“Zoë” €\r\n\x1a".as_bytes()).unwrap(), "“Zoë” €\n");
    assert_eq!(decoded(&utf16("\u{feff}九宮🎲", u16::to_le_bytes)).unwrap(), "九宮🎲");
    assert_eq!(decoded(b"").unwrap(), "");
}

#[test]
fn any_other_encoding_is_refused_and_never_guessed() {
    for bytes in [
        &b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..],
        &[0; 64],
        b"[X \"Zo\xeb\"]",
        b"[X \"\xc0\xe4\xe0\"]",
        b"4\x004\x00",
        b"\xff\xfe4\x004",
        b"\xff\xfe\x00\xd84\x00",
        b"\xef\xbb\xbfZo\xeb",
        b"\xff\xfe\0\x004\0\0\0",
    ] {
        assert_fails(
            decoded(bytes),
            "game.txt: it is not text, or is in another encoding: save it as UTF-8",
        );
    }
}

#[test]
fn the_limit_holds_to_the_byte_and_for_an_endless_source() {
    let within = |len| read_text_within(&vec![b'4'; len][..], "game.txt", 1 << 20);
    assert!(within(1 << 20).is_ok());
    assert_fails(within((1 << 20) + 1), "the limit is 1 MiB");
    assert_fails(
        read_text_from(io::repeat(b'4'), "a pipe"),
        "a pipe: it is too large: the limit is 64 MiB",
    );
}

#[test]
fn errors_name_the_path_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    assert!(read_text(&path).unwrap_err().is_not_found());
    assert_fails(read_text(&path), "game.txt: there is no such file");
    assert_fails(read_text(folder.path()), "it is a directory");
    assert_fails(read_text(folder.path().join("a\nb")), "a\\nb");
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
        prop_assert!(Lines::new(&bytes[..]).flatten().all(|line| !line.contains(['\r', '\n'])));
    }
}
