//! Choosing a language, and having every screen follow.

use std::time::Duration;

use ninefold_app::words::{self, Language, Languages};
use ninefold_app::{Action, App, Effect, Event, Launch, assets, tr};

use crate::disk::Disk;
use crate::driver::{BOTH_THREATEN, Driver};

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

#[test]
fn a_count_takes_the_plural_form_of_its_language() {
    Languages::preferring(["ru-RU".to_owned()]).best(None).built_in().install();
    let said = [1, 3, 11, 21].map(|count| tr!("days-ago", count));
    assert_eq!(said, ["1 день назад", "3 дня назад", "11 дней назад", "21 день назад"]);
    assert_eq!(words::decimal(2.5), "2,5");
}

fn in_chinese() -> Driver {
    let languages = Languages::preferring(["zh-CN".to_owned()]);
    Driver::launch_with(&Disk::default(), Launch { languages, ..Launch::default() })
}

/// Chinese has no Latin letters, so any word of them but a name has missed the catalogue.
#[track_caller]
fn assert_no_english(app: &Driver) {
    const NAMES: &str = "Ninefold CodinGame uttt org ultimattt txt json \
        Enter Tab Shift Ctrl Esc Page Down Home End";
    let board = app.view().screen.board().cloned();
    let squares = board.iter().flat_map(|it| it.squares()).map(|it| it.label.clone());
    for text in app.texts().into_iter().chain(squares) {
        let is_own =
            text.contains("http:") || Language::ALL.iter().any(|it| text.contains(it.name));
        let mut words = text.split(|it: char| !it.is_ascii_alphabetic()).filter(|it| it.len() > 2);
        assert!(is_own || words.all(|word| NAMES.split(' ').any(|it| it == word)), "{text}");
    }
}

#[test]
fn no_english_is_met_on_seeded_walks_through_the_screens() {
    let starts = ["", "#lessons", "#puzzle=standard-500", "#analysis", "#lesson=forks", "#v=9"];
    let mut random = 1_u64;
    let mut below = |count: usize| {
        random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (random >> 33) as usize % count
    };
    for start in starts.iter().cycle().take(18) {
        let mut app = in_chinese();
        app.follow(start);
        for _ in 0..30 {
            assert_no_english(&app);
            let controls = app.controls().into_iter().filter(|it| !it.0.starts_with("language/"));
            let mut actions: Vec<_> = controls.map(|it| it.1).collect();
            if let Some(board) = app.view().screen.board().filter(|_| below(3) == 0) {
                actions = board.squares().map(|it| Action::Choose(it.cell)).collect();
            }
            app.send(actions.swap_remove(below(actions.len())));
        }
    }
}

#[test]
fn no_english_is_in_a_refusal_or_a_review() {
    let mut app = in_chinese();
    let texts = ["44 44", "44 49", "13 26", "44 40 (", "1. 44 40 3. 04", "xx/o", "{}", "44 40 1-0"];
    for text in texts {
        app.send(Event::Opened("a.txt".into(), text.to_owned()));
        assert_no_english(&app);
    }
    app.send(Action::Paste(BOTH_THREATEN.to_owned()));
    app.press("load");
    app.play("25 9");
    app.press("review");
    app.wait();
    for control in ["practise-it", "end-retry", "all-moves", "your-games"] {
        assert_no_english(&app);
        app.press(control);
    }
    assert_no_english(&app);
}
