//! Links: the tags and the moves of a saved game, as the fragment of a URL.
//!
//! A link starts with `game=`, by which it is known, and ends with its version, so that one that
//! was cut short is noticed.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{ParseError, ParseErrorKind, quote, trim};

/// The newest version of the format.
const VERSION: u32 = 2;

/// Several times the longest link that is written.
const MAX_BYTES: usize = 16 * 1024;

/// The fields that stand for a tag, word for word.
const PLAIN_FIELDS: [(&str, &str); 9] = [
    ("game", "Game"),
    ("id", "Id"),
    ("rules", "Rules"),
    ("x", "X"),
    ("xplayer", "XPlayer"),
    ("o", "O"),
    ("oplayer", "OPlayer"),
    ("result", "Result"),
    ("note", "Note"),
];
const OTHER_FIELDS: [&str; 4] = ["start", "target", "score", "moves"];

/// The tags that hold the score of a match: X's wins, O's wins and the draws.
pub(crate) const SCORE_TAGS: [&str; 3] = ["XWinsBefore", "OWinsBefore", "DrawsBefore"];

/// What a link says, in the terms of a saved game.
pub(crate) struct Link {
    pub tags: Vec<(&'static str, String)>,
    /// With spaces between them.
    pub moves: String,
}

impl Link {
    /// Whether `text` is meant as a link. It may still be a damaged one.
    pub fn is_link(text: &str) -> bool {
        fragment(text).is_some()
    }

    pub fn read(text: &str) -> Result<Link, ParseError> {
        if text.len() > MAX_BYTES {
            let cause = format!("the link is too long: the limit is {} KiB", MAX_BYTES >> 10);
            return Err(ParseErrorKind::TooLarge.because(cause));
        }
        let fragment =
            fragment(text).ok_or_else(|| ParseError::new("this is not a link to a game"))?;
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
        Ok(Link { tags, moves: moves.replace('-', " ") })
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

/// What follows the `#` of a text that starts with a link, which may stand in quotes. One inside a
/// comment or a tag does not count.
fn fragment(text: &str) -> Option<&str> {
    let text = trim(text);
    let text = text.strip_prefix('"').unwrap_or(text);
    let address = text
        .split(char::is_whitespace)
        .next()
        .filter(|address| !address.contains('{'))?
        .split('"')
        .next()?
        .as_bytes();
    let find = |start: &&str| {
        let at =
            address.windows(start.len()).position(|w| w.eq_ignore_ascii_case(start.as_bytes()))?;
        Some(&text[at + start.find('g')?..])
    };
    ["#game=", "#game%3D", "%23game=", "%23game%3D"].iter().find_map(find)
}

/// The names and the values of the fields, once the version has been checked.
fn fields(fragment: &str) -> Result<Vec<(&'static str, String)>, ParseError> {
    // Mail wraps long lines, and some programs escape a whole link as if it were a value.
    let mut fragment = fragment.replace(['\r', '\n'], "");
    if !fragment.contains('=') {
        fragment = percent_decode_str(&fragment).decode_utf8_lossy().into_owned();
    }
    let fragment = fragment.replace("&amp;", "&");
    let version_at = fragment.to_ascii_lowercase().find("&v=").ok_or_else(cut_short)?;
    check_version(&fragment[version_at + "&v=".len()..])?;

    let mut fields: Vec<(&str, String)> = Vec::new();
    for field in fragment[..version_at].split('&') {
        let damaged =
            |cause| ParseError::new(format!("the link is damaged: {} {cause}", quote(field)));
        let (key, value) = field.split_once('=').unwrap_or(("", field));
        let key = known(key).ok_or_else(|| damaged("is no field of a link"))?;
        if fields.iter().any(|(earlier, _)| *earlier == key) {
            return Err(damaged("repeats a field"));
        }
        let value = value.replace('+', " ");
        let value =
            percent_decode_str(&value).decode_utf8().map_err(|_| damaged("is not UTF-8"))?;
        fields.push((key, value.into_owned()));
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
        Err(_) if rest.is_empty() => Err(cut_short()),
        Ok(number) if number > f64::from(VERSION) => {
            Err(ParseErrorKind::NewerVersion.because(format!(
                "this link was made by a newer Ninefold, in version {} of the format, and this one \
             reads up to version {VERSION}: update Ninefold to open it",
                quote(version)
            )))
        }
        Ok(number) if number >= 1.0 => {
            let tail = rest.trim_end_matches(|c: char| !c.is_alphanumeric());
            let is_tracker = tail.starts_with(['?', '&']) && !tail.contains(char::is_whitespace);
            if tail.is_empty() || is_tracker && !tail.split(['?', '&']).any(is_ours) {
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
