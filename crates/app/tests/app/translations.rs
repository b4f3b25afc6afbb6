//! Each file of `locales/` says all that `en.ftl` says, in a way that its language can.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser::parse;
use ninefold_app::words::{Catalogue, Language, Message};

const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

type Names = BTreeSet<String>;

/// What the value or an attribute of a message is made of.
#[derive(Default)]
struct Shape {
    variables: Names,
    /// The messages and terms that it holds.
    references: Names,
    /// For each selector, its variable and those of its keys that are no numbers.
    selectors: Vec<(String, Names)>,
}

impl Shape {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.add_inline(inline);
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    let keys = variants.iter().filter_map(|variant| match variant.key {
                        VariantKey::Identifier { name } => Some(name.to_owned()),
                        VariantKey::NumberLiteral { .. } => None,
                    });
                    let variable = self.add_inline(selector);
                    self.selectors.extend(variable.map(|variable| (variable, keys.collect())));
                    variants.iter().for_each(|variant| self.add(&variant.value));
                }
            }
        }
    }

    /// Gives the variable, if it is one.
    fn add_inline(&mut self, inline: &InlineExpression<&str>) -> Option<String> {
        self.references.insert(match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
                return Some(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, attribute: None } => id.name.to_owned(),
            InlineExpression::MessageReference { id, attribute: Some(attribute) } => {
                format!("{}.{}", id.name, attribute.name)
            }
            InlineExpression::TermReference { id, .. } => format!("-{}", id.name),
            InlineExpression::FunctionReference { id, .. } => format!("{}()", id.name),
            _ => return None,
        });
        None
    }

    /// The variables that choose a plural form, and the keys that the others choose by.
    fn choices(&self) -> (Names, Names) {
        let (plural, other): (Vec<_>, _) = self.selectors.iter().partition(|it| is_plural(&it.1));
        let keys = other.iter().flat_map(|(name, keys)| keys.iter().map(move |it| (name, it)));
        let keys = keys.filter(|(_, key)| *key != "other");
        let keys = keys.map(|(name, key)| format!("${name} [{key}]"));
        (plural.iter().map(|it| it.0.clone()).collect(), keys.collect())
    }
}

fn is_plural(keys: &Names) -> bool {
    CATEGORIES[..5].iter().any(|category| keys.contains(*category))
}

/// By `id`, `id.attribute` or `-term`.
fn shapes(source: &str, faults: &mut Vec<String>) -> BTreeMap<String, Shape> {
    let resource = parse(source).unwrap_or_else(|(resource, errors)| {
        let line = |at: usize| source.bytes().take(at).filter(|&it| it == b'\n').count() + 1;
        faults.extend(errors.iter().map(|it| format!("line {}: {it}", line(it.pos.start))));
        resource
    });
    let mut shapes = BTreeMap::new();
    let mut add = |id: String, pattern| {
        let mut shape = Shape::default();
        shape.add(pattern);
        faults.extend(shapes.insert(id.clone(), shape).map(|_| format!("{id}: is there twice")));
    };
    for entry in &resource.body {
        match entry {
            Entry::Term(term) => add(format!("-{}", term.id.name), &term.value),
            Entry::Message(message) => {
                let id = message.id.name;
                message.value.iter().for_each(|value| add(id.to_owned(), value));
                let attributes = message.attributes.iter();
                attributes.for_each(|it| add(format!("{id}.{}", it.id.name), &it.value));
            }
            _ => {}
        }
    }
    shapes
}

/// The plural categories that whole numbers fall into, as Fluent itself chooses them.
fn categories(tag: &str) -> Names {
    let variants = CATEGORIES.map(|it| format!("[{it}] {it}\n")).concat();
    let source = format!("language-name = {{ $n ->\n{variants} *[none] none\n}}");
    let language = Language { tag: tag.to_owned().leak(), name: "" };
    Catalogue::new(language, source).expect("a file is named by a language's tag").install();
    (0..200).map(|n| Message::new("language-name", &[("n", &n)]).text).collect()
}

fn faults(english: &str, tag: &str, source: &str) -> Vec<String> {
    let mut faults = Vec::new();
    let (english, own) = (shapes(english, &mut Vec::new()), shapes(source, &mut faults));
    let needed = categories(tag);
    let missing = english.keys().filter(|id| !own.contains_key(*id));
    faults.extend(missing.map(|id| format!("{id}: is missing")));
    for (id, shape) in &own {
        let mut add = |fault: &str, names: Names| {
            faults.extend(names.iter().map(|name| format!("{id}: {fault}{name}")));
        };
        let unknown = shape.references.iter().filter(|it| !own.contains_key(*it) || *it == id);
        add("cannot refer to ", unknown.cloned().collect());
        for (name, keys) in shape.selectors.iter().filter(|it| is_plural(&it.1)) {
            add(&format!("${name} lacks the plural form "), &needed - keys);
        }
        match english.get(id) {
            None if id.starts_with('-') => {}
            None => faults.push(format!("{id}: is not in en.ftl")),
            Some(model) => {
                add("lacks $", &model.variables - &shape.variables);
                add("is not given $", &shape.variables - &model.variables);
                let ((plurals, keys), (own_plurals, own_keys)) = (model.choices(), shape.choices());
                add("lacks the choice ", &keys - &own_keys);
                if needed.len() > 1 {
                    add("has no plural forms for $", &plurals - &own_plurals);
                }
            }
        }
    }
    faults
}

/// The files are read as the test runs. `LANGUAGE_TAG=de` checks only that one.
#[test]
fn each_language_has_all_of_english_and_no_more() {
    let read = |tag: &str| fs::read_to_string(format!("locales/{tag}.ftl")).expect(tag);
    let names = fs::read_dir("locales").unwrap().map(|it| it.unwrap().file_name());
    let tags = names.filter_map(|name| Some(name.to_str()?.strip_suffix(".ftl")?.to_owned()));
    let tags = std::env::var("LANGUAGE_TAG").map_or_else(|_| tags.collect(), |tag| vec![tag]);
    let of = |tag: &String| {
        let faults = faults(&read("en"), tag, read(tag).trim_start_matches('\u{feff}'));
        faults.iter().map(|fault| format!("{tag}.ftl: {fault}\n")).collect::<String>()
    };
    let report: String = tags.iter().map(of).collect();
    assert!(report.is_empty(), "\n{report}");
}

#[test]
fn each_kind_of_fault_is_found() {
    let english =
        "a = { $n ->\n [one] one\n *[other] many\n}\n .b = { $x ->\n [yes] y\n *[no] n\n}";
    let with = |from, to| english.replace(from, to);
    let cases = [
        ("de", with(" .b", "b"), &["a.b: is missing", "b: is not in en.ftl"][..]),
        ("de", with("one\n", "{ $m }\n"), &["a: is not given $m"]),
        ("de", with("one\n", "{ c }\n"), &["a: cannot refer to c"]),
        ("de", with("[yes]", "[ja]"), &["a.b: lacks the choice $x [yes]"]),
        ("de", with("[one]", "[1]"), &["a: has no plural forms for $n"]),
        (
            "de",
            format!("{english}\na = {{ $n }}"),
            &["a: is there twice", "a: has no plural forms for $n"],
        ),
        ("de", format!("{english}\n-term = T"), &[]),
        ("ru", with("[other]", "[many]"), &["a: $n lacks the plural form few"]),
        ("zh-CN", with("[one]", "[1]"), &[]),
        ("zh-CN", with("$n", "1"), &["a: lacks $n"]),
    ];
    for (tag, source, expected) in cases {
        assert_eq!(faults(english, tag, &source), expected, "{source}");
    }
    assert!(faults(english, "de", &format!("{english}\nc = {{"))[0].starts_with("line 9: "));
}
