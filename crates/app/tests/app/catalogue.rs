//! The catalogue and the code agree.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use ninefold::{GameKind, Grid, Notation, Role, Rules, for_game};
use ninefold_app::words::{self, Message};
use ninefold_app::{defaults, tr};
use ninefold_lessons::{Lesson, PuzzleTheme, Tutor};

/// The most characters of a lesson that fit under the board of a phone.
const ROOM: usize = 180;

type Names = BTreeSet<String>;

fn name_at(text: &str) -> String {
    let is_part = |&c: &char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    text.trim_start().chars().take_while(is_part).collect()
}

/// The source of each message, by id.
fn catalogue() -> BTreeMap<String, String> {
    let (mut messages, mut id) = (BTreeMap::<_, String>::new(), String::new());
    for line in include_str!("../../locales/en.ftl").lines().filter(|it| !it.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = name_at(line);
        }
        messages.entry(id.clone()).or_default().push_str(line);
    }
    messages.remove("");
    messages
}

/// The Rust under a folder, without its comments.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

fn source(of_crate: &str) -> String {
    code(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../{of_crate}/src")))
}

/// The id and the names of the arguments of each call of `msg!`, `tr!` and `diagnostic!`.
fn calls() -> Vec<(String, Names)> {
    let code = ["app", "cli", "engine", "files", "gui", "web", "xtask"].map(source).concat();
    let code = code.replace("str!(", "").replace("tr!(", "msg!(");
    let code = code.split("diagnostic!(").map(str::trim_start).collect::<Vec<_>>().join("\0");
    let code = code.replace("\0\"", "msg!(\"problem-");
    let call = |text: &str| {
        let (id, rest) = text.trim_start().strip_prefix('"')?.split_once('"')?;
        let (mut names, mut depth) = (Names::new(), 0);
        for (index, symbol) in rest.char_indices() {
            match symbol {
                '(' | '[' | '{' => depth += 1,
                ')' | ';' if depth == 0 => break,
                ')' | ']' | '}' => depth -= 1,
                ',' if depth == 0 => drop(names.insert(name_at(&rest[index + 1..]))),
                _ => {}
            }
        }
        names.remove("");
        Some((id.to_owned(), names))
    };
    code.split("msg!(").skip(1).filter_map(call).collect()
}

/// The ids that follow from the codes in the table of errors of the server's API.
fn refusals() -> Names {
    let manual = include_str!("../../../../docs/api.md");
    let rows = manual.lines().filter(|row| row.starts_with("| 40") || row.starts_with("| 41"));
    let codes = rows.flat_map(|row| row.split('`').skip(1).step_by(2));
    codes.map(|code| format!("refused-{}", code.replace('_', "-"))).collect()
}

#[test]
fn each_cause_that_the_server_gives_is_in_its_manual() {
    let (server, known) = (source("server"), refusals());
    for rest in server.split(".because(\"").skip(1) {
        assert!(
            known.contains(&format!("refused-{}", name_at(rest).replace('_', "-"))),
            "{rest:.30}"
        );
    }
}

fn steps<G: Grid>(lesson: &'static Lesson) -> Vec<Message> {
    let next = |tutor: &Tutor<G>| {
        let mut next = tutor.clone();
        next.play(tutor.accepted()[0]).unwrap();
        next.advance().then_some(next)
    };
    std::iter::successors(Tutor::new(lesson), next).map(|tutor| words::step(&tutor)).collect()
}

fn all_steps() -> impl Iterator<Item = Message> {
    Lesson::ALL.iter().flat_map(|lesson| for_game!(lesson.game, G => steps::<G>(lesson)))
}

/// The messages whose ids are computed.
fn computed() -> impl Iterator<Item = Message> {
    (GameKind::ALL.iter().copied().map(words::game))
        .chain(Rules::ALL.iter().copied().map(words::rules))
        .chain(defaults::roles().chain([Role::Program]).map(words::role))
        .chain(Notation::NUMERIC.iter().copied().map(words::notation))
        .chain(Lesson::ALL.iter().map(words::lesson))
        .chain(PuzzleTheme::ALL.map(words::theme))
        .chain(all_steps())
}

#[test]
fn the_code_uses_every_message_and_no_other() {
    let catalogue = catalogue();
    let referred = catalogue.values().flat_map(|source| source.split('{').skip(1).map(name_at));
    let used: Names = (calls().into_iter().map(|(id, _)| id))
        .chain(computed().map(|message| message.id))
        .chain(refusals())
        .chain(["language-name".to_owned()])
        .chain(referred.filter(|id| !id.is_empty()))
        .collect();
    let present: Names = catalogue.into_keys().collect();
    let (missing, unused) = (&used - &present, &present - &used);
    assert!(missing.is_empty() && unused.is_empty(), "missing: {missing:?}, unused: {unused:?}");
}

#[test]
fn each_call_gives_exactly_the_variables_of_its_message() {
    let catalogue = catalogue();
    for (id, given) in calls() {
        let mut wanted: Names = catalogue[&id].split('$').skip(1).map(name_at).collect();
        // A diagnostic has its cause apart from its values.
        wanted.retain(|name| name != "cause" || !id.starts_with("problem-"));
        assert_eq!(given, wanted, "{id}");
    }
}

#[test]
fn each_step_of_a_lesson_has_four_sentences_that_fit_a_phone() {
    for step in all_steps() {
        let mut texts = Names::from(["task", "right", "wrong"].map(|name| step.attribute(name)));
        texts.insert(step.text);
        let fits = |text: &&String| text.len() <= ROOM && text.ends_with(['.', '?']);
        assert_eq!(texts.iter().filter(fits).count(), 4, "{texts:?}");
    }
}

#[test]
fn a_name_comes_out_as_it_was_typed() {
    for name in ["007", "1.50", "12", "{ $side }", "-term", "<b>Zoë</b>", "שרה"] {
        assert_eq!(tr!("game-won", name), format!("{name} wins"));
    }
}

#[test]
fn the_catalogue_words_the_rules_as_the_library_does() {
    Rules::ALL.iter().for_each(|&rules| assert_eq!(words::rules(rules).detail, rules.summary()));
}
