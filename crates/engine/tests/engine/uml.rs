//! The diagrams in docs/uml name only what the code has.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::{ImplItem, Item, TraitItem, Type};

/// Each type or trait, with its methods, fields and variants.
type Code = HashMap<String, HashSet<String>>;

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let nested =
        paths.flat_map(|path| if path.is_dir() { files(&path, extension) } else { vec![path] });
    nested.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn code() -> Code {
    let mut code = Code::new();
    let folders = ["engine", "lessons", "app", "gui", "web", "server"]
        .map(|name| repository().join("crates").join(name).join("src"));
    for path in folders.iter().flat_map(|folder| files(folder, "rs")) {
        let items = syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items;
        for (owner, members) in items.iter().filter_map(declares) {
            code.entry(owner.to_string())
                .or_default()
                .extend(members.iter().map(|name| name.to_string()));
        }
    }
    code
}

fn declares(item: &Item) -> Option<(&syn::Ident, Vec<&syn::Ident>)> {
    Some(match item {
        Item::Struct(item) => {
            (&item.ident, item.fields.iter().flat_map(|field| &field.ident).collect())
        }
        Item::Enum(item) => {
            (&item.ident, item.variants.iter().map(|variant| &variant.ident).collect())
        }
        Item::Trait(item) => {
            let methods = item.items.iter().filter_map(|item| match item {
                TraitItem::Fn(method) => Some(&method.sig.ident),
                _ => None,
            });
            (&item.ident, methods.collect())
        }
        Item::Impl(item) => {
            let Type::Path(owner) = &*item.self_ty else { return None };
            let methods = item.items.iter().filter_map(|item| match item {
                ImplItem::Fn(method) => Some(&method.sig.ident),
                _ => None,
            });
            (&owner.path.segments.last()?.ident, methods.collect())
        }
        _ => return None,
    })
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The types that a diagram names, each alone or with one of its members.
fn claims(diagram: &str) -> Vec<(String, Option<String>)> {
    let diagram = diagram.replace("\\n", " ");
    let mut claims = Vec::new();
    let mut class = None;
    for line in diagram.lines().map(str::trim) {
        let tokens: Vec<_> = line.split_whitespace().collect();
        match (tokens.as_slice(), class) {
            (["class" | "interface" | "enum" | "participant", name, ..], _) => {
                claims.push((words(name).next().unwrap(), None));
                class = words(name).next().filter(|_| line.ends_with('{'));
            }
            (["}"], _) => class = None,
            (["..", ..], _) => {}
            (_, Some(class)) => {
                claims.push((class, words(line).next()));
                let is_type =
                    |word: &&str| word.starts_with(char::is_uppercase) && *word != "Option";
                claims.extend(words(line).skip(1).filter(is_type).map(|name| (name, None)));
            }
            ([_, "->" | "->>", receiver, ..], _) if line.contains('(') => {
                claims.push((
                    receiver,
                    line.split_once(':').and_then(|(_, call)| words(call).next()),
                ));
            }
            ([from, arrow, .., to], _) if arrow.contains("..") || arrow.contains("*-") => {
                let to = if line.contains(':') { tokens[2] } else { to };
                claims.extend([(*from, None), (to, None)]);
            }
            _ => {}
        }
        let paths = tokens.iter().filter_map(|token| token.split_once("::"));
        claims.extend(paths.map(|(owner, member)| (owner, words(member).next())));
    }
    claims.into_iter().map(|(owner, member)| (owner.into(), member.map(Into::into))).collect()
}

fn unknown(diagram: &str, code: &Code) -> Vec<String> {
    let lacks = |(owner, member): &(String, Option<String>)| {
        code.get(owner)
            .is_none_or(|members| member.as_ref().is_some_and(|name| !members.contains(name)))
    };
    let lacking = claims(diagram).into_iter().filter(lacks);
    lacking
        .map(|(owner, member)| member.map_or(owner.clone(), |name| format!("{owner}::{name}")))
        .collect()
}

#[test]
fn the_diagrams_name_only_what_exists_and_their_pictures_show_it() {
    let (code, diagrams) = (code(), files(&repository().join("docs/uml"), "puml"));
    assert!(diagrams.len() >= 4);
    for path in diagrams {
        let diagram = fs::read_to_string(&path).unwrap();
        assert_eq!(unknown(&diagram, &code), [""; 0], "in {}", path.display());
        let picture = fs::read_to_string(path.with_extension("svg")).unwrap();
        for name in claims(&diagram).into_iter().map(|(owner, member)| member.unwrap_or(owner)) {
            assert!(picture.contains(&name), "draw {} again: it lacks {name}", path.display());
        }
    }
}

#[test]
fn a_diagram_that_is_out_of_date_is_noticed() {
    let diagram = "class Match<G> {\n  undo()\n  cheat(): Trick\n}\nclass Umpire\n\
                   a -> Ai : dither(turn)\nX --> O : Step::Passed\nSeat *-- Chair";
    let expected = ["Match::cheat", "Trick", "Umpire", "Ai::dither", "Step::Passed", "Chair"];
    assert_eq!(unknown(diagram, &code()), expected);
}
