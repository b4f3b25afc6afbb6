//! Choosing a language, and having every screen follow.

use std::time::Duration;

use ninefold_app::words::{self, Language, Languages};
use ninefold_app::{Action, App, Effect, Event, Launch, assets};

use crate::disk::Disk;
use crate::driver::Driver;

const GERMAN: &str = "language-name = Deutsch
language = Sprache
link-leads-nowhere = Der Link führt zu keiner Partie.
close = { $nonsense }
";

const fn language(tag: &'static str, name: &'static str) -> Language {
    Language { tag, name }
}

/// Only German has a catalogue here.
const OFFERED: &[Language] = &[
    language("de-CH", "Deutsch"),
    Language::ENGLISH,
    language("pt", "Português"),
    language("zh-CN", "简体中文"),
    language("zh-TW", "繁體中文"),
];

/// The assets, and the catalogues of these tests.
pub fn fetched(name: String) -> Event {
    match name.as_str() {
        "locales/de-CH.ftl" => Event::Fetched(name, Some(GERMAN.into())),
        "locales/pt.ftl" => Event::Fetched(name, Some("<!doctype html>".into())),
        _ => assets::fetched(name),
    }
}

fn launch(preferred: &str) -> Launch {
    let preferred = preferred.split(' ').map(str::to_owned).collect();
    Launch { languages: Languages { offered: OFFERED, preferred }, ..Launch::default() }
}

#[test]
fn the_first_preferred_language_that_there_is_wins() {
    let cases = [
        ("pt-BR en", "pt"),
        ("zh", "zh-CN"),
        ("zh-Hans", "zh-CN"),
        ("zh-Hant-TW", "zh-TW"),
        ("ja DE_at.UTF-8", "de-CH"),
        ("en-GB de", "en"),
        ("ja-PT C", "en"),
        ("", "en"),
    ];
    for (preferred, tag) in cases {
        assert_eq!(launch(preferred).languages.best(None).tag, tag, "{preferred}");
    }
    assert!(Language::ALL.contains(&Language::ENGLISH));
}

#[test]
fn a_choice_is_stored_and_reaches_other_tabs() {
    let disk = Disk::default();
    let [mut tab, mut other] = [(); 2].map(|()| Driver::launch_with(&disk, launch("en")));
    tab.act(Action::ChooseLanguage);
    tab.assert_says("model-made");
    tab.press("language/de-CH");
    tab.assert_says("Sprache: Deutsch");
    // What a catalogue lacks, or has wrong, is said in English.
    tab.assert_says("Close");
    other.act(Action::ChooseLanguage);
    other.assert_says("Sprache");

    let mut later = Driver::launch_with(&disk, launch("en"));
    assert_eq!(words::language().tag, "de-CH");
    later.act(Action::ChooseLanguage);
    later.press("language/language-automatic");
    later.assert_says("Language: As this device: English");
}

#[test]
fn the_start_waits_for_its_catalogue_and_fetches_no_other() {
    let (mut app, effects) = App::new(launch("de"), Duration::ZERO);
    assert!(
        matches!(&effects[..], [Effect::Fetch(it), Effect::WakeAfter(_)] if it.contains("de-CH"))
    );
    let _ = app.update(Event::Followed("#nowhere".into()), Duration::ZERO);
    assert!(app.is_starting());
    let _ = app.update(fetched("locales/de-CH.ftl".into()), Duration::ZERO);
    assert!(!app.is_starting());
    assert_eq!(app.view().notice.unwrap().text, "Der Link führt zu keiner Partie.");
}

#[test]
fn a_catalogue_that_is_slow_or_missing_does_not_stop_the_start() {
    let (mut app, _) = App::new(launch("de"), Duration::ZERO);
    let _ = app.update(Event::Woke, Duration::from_secs(10));
    assert!(!app.is_starting() && words::language() == Language::ENGLISH);
    let _ = app.update(fetched("locales/de-CH.ftl".into()), Duration::from_secs(11));
    assert_eq!(words::language().tag, "de-CH");

    Driver::launch_with(&Disk::default(), launch("pt")).assert_says("be loaded: Português");
}
