//! Links: the tags and the moves of a saved game, as the fragment of a URL.
//!
//! A link starts with `game=`, by which it is known, and ends with its version, so that one that
//! was cut short is noticed.

use linkify::{LinkFinder, LinkKind};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::error::{ParseError, ParseErrorKind};
use super::text::quote;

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
        let bare = || {
            (Link::is_game(word) || word.starts_with('#') && word.contains('='))
                .then_some((0, word))
        };
        url.map(|url| (from + url.start(), url.as_str())).or_else(bare)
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
            let cause = format!("the link is too long: the limit is {} KiB", MAX_BYTES >> 10);
            return Err(ParseErrorKind::TooLarge.because(cause));
        }
        let link =
            unwrap(&text.replace("&amp;", "&"), MAX_WRAPPERS).ok_or_else(|| no_game(text))?;
        let Some(fragment) = fragment(&link) else {
            return foreign(&link).ok_or_else(|| no_game(text));
        };
        let fields = fields(fragment)?;
        let field = |name| fields.iter().find(|(key, _)| *key == name).map(|(_, value)| &**value);

        let plain = PLAIN_FIELDS.iter().filter_map(|&(key, tag)| Some((tag, field(key)?.into())));
        let mut tags: Vec<_> = plain.collect();
        if field("rules").is_none()
            && field("game").is_some_and(|game| game.eq_ignore_ascii_case("ultimate"))
        {
            tags.push(("Rules", "original".into()));
        }
        match (field("start"), field("target")) {
            (Some(start), target) => tags.push(("Start", expand(start, target))),
            (None, Some(_)) => return Err(ParseError::new("the link has a target, but no start")),
            (None, None) => {}
        }
        if let Some(score) = field("score") {
            let counts: Vec<_> = score.split('-').map(str::to_owned).collect();
            if counts.len() != SCORE_TAGS.len() {
                return Err(ParseError::new(format!(
                    "{} is not a score such as 2-1-0",
                    quote(score)
                )));
            }
            tags.extend(SCORE_TAGS.into_iter().zip(counts));
        }
        let moves = field("moves").unwrap_or("");
        if let Some(stray) = moves.chars().find(|&c| c != '-' && !c.is_ascii_digit()) {
            let stray = quote(&stray.to_string());
            return Err(ParseError::new(format!("the link is damaged: its moves hold {stray}")));
        }
        Ok(Link { tags, moves: moves.replace('-', " "), is_own: true })
    }

    fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(tag, _)| *tag == name).map(|(_, value)| &**value)
    }

    /// The link, in place of any fragment that `base` has.
    pub fn write(&self, base: &str, version: u32) -> String {
        let plain =
            PLAIN_FIELDS.iter().filter_map(|&(key, tag)| Some((key, encode(self.tag(tag)?))));
        let mut fields: Vec<_> = plain.collect();
        let score = SCORE_TAGS.map(|tag| self.tag(tag).unwrap_or("0"));
        fields.extend((score != ["0"; 3]).then(|| ("score", score.join("-"))));
        if let Some(start) = self.tag("Start") {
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
    ["#", "%23"]
        .iter()
        .find_map(|hash| Some(&link[lower.find(&format!("{hash}game="))? + hash.len()..]))
}

/// A link to uttt.ai or uttt.org, whose position and moves identify their own notations.
fn foreign(link: &str) -> Option<Link> {
    let fields = link_fields(link.split('#').next().filter(|link| link.contains('?'))?);
    let field = |names: [&str; 2]| {
        let named = fields.iter().find(|(key, _)| names.contains(&&*key.to_ascii_lowercase()));
        named.map(|(_, value)| value.clone())
    };
    let (start, moves) = (field(["state", "position"]), field(["actions", "moves"]));
    (start.is_some() || moves.is_some()).then(|| Link {
        tags: start.map(|start| ("Start", start)).into_iter().collect(),
        moves: moves.unwrap_or_default(),
        is_own: false,
    })
}

fn no_game(link: &str) -> ParseError {
    ParseError::new(match link_fields(link).first() {
        Some((kind, id)) if kind == "puzzle" || kind == "lesson" => format!(
            "the link is to the {kind} {}, not to a game: open it in a browser, or with `ninefold {kind}`",
            quote(id)
        ),
        _ => "the link holds no game: copy the moves from its page".to_owned(),
    })
}

/// The names and the values of the fields, once the version has been checked.
fn fields(fragment: &str) -> Result<Vec<(&'static str, String)>, ParseError> {
    let damaged = |cause| ParseError::new(format!("the link is damaged: {cause}"));
    let (query, end) =
        fragment.split_at(fragment.to_ascii_lowercase().find("&v=").ok_or_else(cut_short)?);
    check_version(&end["&v=".len()..])?;
    percent_decode_str(query).decode_utf8().map_err(|_| damaged("it is not UTF-8".to_owned()))?;
    let mut fields: Vec<(&str, String)> = Vec::new();
    for (key, value) in link_fields(&format!("#{query}")) {
        match known(&key) {
            None => return Err(damaged(format!("{} is no field of a link", quote(&key)))),
            Some(key) if fields.iter().any(|(earlier, _)| *earlier == key) => {
                return Err(damaged(format!("{} repeats a field", quote(key))));
            }
            Some(key) => fields.push((key, value)),
        }
    }
    Ok(fields)
}

fn known(key: &str) -> Option<&'static str> {
    let mut keys = PLAIN_FIELDS.iter().map(|(key, _)| *key).chain(OTHER_FIELDS);
    keys.find(|known| known.eq_ignore_ascii_case(key))
}

/// `end` is the version, and then whatever a sentence or a tracker has added.
fn check_version(end: &str) -> Result<(), ParseError> {
    let (version, rest) =
        end.split_at(end.find(|c: char| !c.is_ascii_digit()).unwrap_or(end.len()));
    let is_ours = |field: &str| field.split_once('=').and_then(|(key, _)| known(key)).is_some();
    match version.parse::<f64>() {
        Err(_) => Err(cut_short()),
        Ok(number) if number > f64::from(VERSION) => {
            Err(ParseErrorKind::NewerVersion.because(format!(
                "this link was made by a newer Ninefold, in version {} of the format, and this one \
             reads up to version {VERSION}: update Ninefold to open it",
                quote(version)
            )))
        }
        Ok(number) if number >= 1.0 => {
            let tail = rest.split([' ', '"', '|', '<', '>', ')', ']']).next().unwrap_or("");
            if !tail.split(['?', '&']).any(is_ours) {
                return Ok(());
            }
            Err(ParseError::new(format!("{} stands after the end of the link", quote(rest))))
        }
        _ => Err(ParseError::new(format!("the link is damaged: {} is not a version", quote(end)))),
    }
}

fn cut_short() -> ParseError {
    ParseError::new(format!("the link is cut short: a whole one ends with &v=1 or &v={VERSION}"))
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
