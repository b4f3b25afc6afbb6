//! Links: the tags and the moves of a saved game, as the fragment of a URL.
//!
//! A link starts with `game=`, by which it is known, and ends with its version, so that one that
//! was cut short is noticed.

use std::collections::BTreeMap;

use linkify::{LinkFinder, LinkKind};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::error::{ParseError, ParseErrorKind};
use super::text::quote;
use crate::diagnostic;

/// The newest version of the format.
const VERSION: u32 = 2;

/// Several times the longest link that is written.
const MAX_BYTES: usize = 16 * 1024;

/// How many redirects may lie around a link.
const MAX_WRAPPERS: usize = 3;

/// The fields that stand for a tag, word for word.
const PLAIN_FIELDS: [(&str, &str); 10] = [
    ("game", "Game"),
    ("id", "Id"),
    ("rules", "Rules"),
    ("x", "X"),
    ("xplayer", "XPlayer"),
    ("o", "O"),
    ("oplayer", "OPlayer"),
    ("result", "Result"),
    ("note", "Note"),
    ("dictated", "Dictated"),
];
const OTHER_FIELDS: [&str; 4] = ["start", "target", "score", "moves"];

/// The tags that hold the score of a match: X's wins, O's wins and the draws.
pub(crate) const SCORE_TAGS: [&str; 3] = ["XWinsBefore", "OWinsBefore", "DrawsBefore"];

/// What a link says, in the terms of a saved game.
pub(crate) struct Link {
    pub tags: Vec<(&'static str, String)>,
    /// With spaces between them.
    pub moves: String,
    /// Whether it is Ninefold's, and not another site's.
    pub is_own: bool,
}

/// The names and the values of the fields of a link, decoded. They are what follows its `#`, or else
/// its `?`, or else all of the text.
///
/// ```
/// let fields = ninefold::link_fields("https://example.org/?from=mail#x=Ada+L&v=1");
/// assert_eq!(fields, [("x".into(), "Ada L".into()), ("v".into(), "1".into())]);
/// ```
pub fn link_fields(link: &str) -> Vec<(String, String)> {
    let query = link.split_once('#').or(link.split_once('?')).map_or(link, |(_, query)| query);
    form_urlencoded::parse(query.as_bytes()).into_owned().collect()
}

impl Link {
    /// The link in a `word`, which may have brackets and punctuation around it, and its offset.
    pub(super) fn find(word: &str) -> Option<(usize, &str)> {
        // In Markdown the address follows the text that is shown.
        let from = word.find("](").unwrap_or(0);
        let url = LinkFinder::new().kinds(&[LinkKind::Url]).links(&word[from..]).next();
        let is_bare = || Link::is_game(word) || word.starts_with('#') && word.contains('=');
        url.map(|url| (from + url.start(), url.as_str())).or_else(|| is_bare().then_some((0, word)))
    }

    /// Whether `link` is meant to hold a game. It may still be a damaged one.
    pub(super) fn is_game(link: &str) -> bool {
        unwrap(link, MAX_WRAPPERS).is_some()
    }

    pub(crate) fn is_own(link: &str) -> bool {
        unwrap(link, MAX_WRAPPERS).is_some_and(|link| fragment(&link).is_some())
    }

    /// Reads the link that `text` starts with. Mail may have wrapped it over several lines.
    pub(super) fn read(text: &str) -> Result<Link, ParseError> {
        Link::read_line(text.lines().next().unwrap_or(""))
            .or_else(|_| Link::read_line(&text.replace('\n', "")))
    }

    fn read_line(text: &str) -> Result<Link, ParseError> {
        if text.len() > MAX_BYTES {
            let cause = diagnostic!("link-too-long", limit = MAX_BYTES >> 10; "the link is too long: the limit is {limit} KiB");
            return Err(ParseErrorKind::TooLarge.because(cause));
        }
        let link = unwrap(&text.replace("&amp;", "&"), MAX_WRAPPERS).unwrap_or(text.to_owned());
        let Some(fragment) = fragment(&link) else { return foreign(&link).ok_or(no_game(text)) };
        let fields = fields(fragment)?;
        let field = |name| fields.get(name).map(String::as_str);

        let plain = PLAIN_FIELDS.iter().filter_map(|&(key, tag)| Some((tag, field(key)?.into())));
        let mut tags: Vec<_> = plain.collect();
        let is_ultimate = field("game").is_some_and(|game| game.eq_ignore_ascii_case("ultimate"));
        tags.extend(
            (is_ultimate && field("rules").is_none()).then(|| ("Rules", "original".into())),
        );
        match (field("start"), field("target")) {
            (Some(start), target) => tags.push(("Start", expand(start, target))),
            (None, Some(_)) => {
                return Err(ParseError::new(
                    diagnostic!("link-without-start"; "the link has a target, but no start"),
                ));
            }
            (None, None) => {}
        }
        if let Some(score) = field("score") {
            if score.split('-').count() != SCORE_TAGS.len() {
                return Err(damaged(score, "is not a score such as 2-1-0"));
            }
            tags.extend(SCORE_TAGS.into_iter().zip(score.split('-').map(str::to_owned)));
        }
        let moves = field("moves").unwrap_or("");
        if let Some(stray) = moves.matches(|c: char| c != '-' && !c.is_ascii_digit()).next() {
            return Err(damaged(stray, "stands among its moves"));
        }
        Ok(Link { tags, moves: moves.replace('-', " "), is_own: true })
    }

    /// The link, in place of any fragment that `base` has.
    pub fn write(&self, base: &str, version: u32) -> String {
        let tag = |name: &str| self.tags.iter().find(|tag| tag.0 == name).map(|tag| &*tag.1);
        let plain = PLAIN_FIELDS.iter().filter_map(|&(key, name)| Some((key, encode(tag(name)?))));
        let mut fields: Vec<_> = plain.collect();
        let score = SCORE_TAGS.map(|name| tag(name).unwrap_or("0"));
        fields.extend((score != ["0"; 3]).then(|| ("score", score.join("-"))));
        if let Some(start) = tag("Start") {
            let (cells, target) = start.rsplit_once(' ').unwrap_or((start, "-"));
            fields.push(("start", compress(cells)));
            fields.extend((target != "-").then(|| ("target", target.to_owned())));
        }
        fields.extend((!self.moves.is_empty()).then(|| ("moves", self.moves.replace(' ', "-"))));
        let fields: String = fields.iter().map(|(key, value)| format!("{key}={value}&")).collect();
        format!("{}#{fields}v={version}", base.split('#').next().unwrap_or(""))
    }
}

/// The link to a game that `link` is, or that it carries escaped, as a redirect does.
fn unwrap(link: &str, wrappers: usize) -> Option<String> {
    if fragment(link).is_some() || foreign(link).is_some() {
        return Some(link.to_owned());
    }
    let wrappers = wrappers.checked_sub(1).filter(|_| link.contains('%'))?;
    let mut parts = form_urlencoded::parse(link.as_bytes()).flat_map(|(name, value)| [name, value]);
    parts.find_map(|part| unwrap(&part, wrappers))
}

/// Ninefold's own link from its `game=` on.
fn fragment(link: &str) -> Option<&str> {
    let lower = link.to_ascii_lowercase();
    let after = |hash: &str| Some(lower.find(&format!("{hash}game="))? + hash.len());
    Some(&link[after("#").or(after("%23"))?..])
}

/// A link to uttt.ai or uttt.org, whose position and moves identify their own notations.
fn foreign(link: &str) -> Option<Link> {
    let fields = link_fields(link.split('#').next().filter(|link| link.contains('?'))?);
    let field = |names: [&str; 2]| fields.iter().find(|it| names.contains(&&*it.0.to_lowercase()));
    let (start, moves) = (field(["state", "position"]), field(["actions", "moves"]));
    let tags = Vec::from_iter(start.map(|(_, start)| ("Start", start.clone())));
    let list = moves.map_or("", |(_, moves)| moves).to_owned();
    start.or(moves).map(|_| Link { tags, moves: list, is_own: false })
}

fn no_game(link: &str) -> ParseError {
    ParseError::new(match link_fields(link).first() {
        Some((kind, id)) if kind == "puzzle" || kind == "lesson" => {
            diagnostic!("link-to-learning", text = quote(id);
            "the link is to the {kind} {text}, not to a game: open it in a browser, or with `ninefold {kind}`")
        }
        _ => {
            diagnostic!("link-without-game"; "the link holds no game: copy the moves from its page")
        }
    })
}

/// The names and the values of the fields, once the version has been checked.
fn fields(fragment: &str) -> Result<BTreeMap<&'static str, String>, ParseError> {
    let cut_short = || {
        ParseError::new(
            diagnostic!("link-cut-short"; "the link is cut short: a whole one ends with &v=1 or &v=2"),
        )
    };
    let at = fragment.to_ascii_lowercase().find("&v=").ok_or_else(cut_short)?;
    let (query, end) = (&fragment[..at], &fragment[at + "&v=".len()..]);
    // What follows the version was added by a sentence or a tracker, unless it has our fields.
    let rest = end.trim_start_matches(|c: char| c.is_ascii_digit());
    let version = end.strip_suffix(rest).filter(|it| !it.is_empty()).ok_or_else(cut_short)?;
    ParseErrorKind::check_version("link", version, VERSION)?;
    let tail = rest.split([' ', '"', '|', '<', '>', ')', ']']).next().unwrap_or("");
    if tail.split(['?', '&']).any(|it| it.split_once('=').and_then(|it| known(it.0)).is_some()) {
        return Err(damaged(rest, "stands after the end of the link"));
    }
    percent_decode_str(query).decode_utf8().map_err(|_| damaged(query, "is not UTF-8"))?;
    let mut fields = BTreeMap::new();
    for (key, value) in link_fields(&format!("#{query}")) {
        let key = known(&key).ok_or_else(|| damaged(&key, "is no field of a link"))?;
        if fields.insert(key, value).is_some() {
            return Err(damaged(key, "repeats a field"));
        }
    }
    Ok(fields)
}

fn damaged(part: &str, fault: &str) -> ParseError {
    ParseError::new(
        diagnostic!("link-damaged", text = quote(part); "the link is damaged: {text} {fault}"),
    )
}

fn known(key: &str) -> Option<&'static str> {
    let mut keys = PLAIN_FIELDS.iter().map(|(key, _)| *key).chain(OTHER_FIELDS);
    keys.find(|known| known.eq_ignore_ascii_case(key))
}

/// Only letters, digits, `%` and `+`, none of which a chat program takes for markup.
fn encode(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string().replace("%20", "+")
}

/// `x..../..o..` as `x4-2o2`.
fn compress(cells: &str) -> String {
    let runs = (1..=9).rev().map(|len| (".".repeat(len), len.to_string()));
    runs.fold(cells.replace(['/', ' '], "-"), |text, (run, len)| text.replace(&run, &len))
}

/// The text of a position. A tenth group holds the owners of Ultimate's boards.
fn expand(start: &str, target: Option<&str>) -> String {
    let cells = |c: char| c.to_digit(10).map_or(c.to_string(), |len| ".".repeat(len as usize));
    let groups: Vec<String> =
        start.split('-').map(|group| group.chars().map(cells).collect()).collect();
    match (&groups[..], target) {
        ([boards @ .., owners], _) if boards.len() == 9 => {
            format!("{} {owners} {}", boards.join("/"), target.unwrap_or("-"))
        }
        (rows, Some(target)) => format!("{} {target}", rows.join("/")),
        (rows, None) => rows.join("/"),
    }
}
