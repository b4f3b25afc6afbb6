//! Games as links.

use ninefold::{AnyRecord, Five, History, ParseErrorKind, Reader, Record, Rules, Ultimate};

use crate::notation::assert_refused;
use crate::support::pasted;

const BASE: &str = "https://example.org/";

fn samples() -> [&'static str; 2] {
    let links: Vec<_> = include_str!("../data/links-v1.txt").lines().collect();
    links.try_into().unwrap()
}

#[test]
fn the_version_1_samples_open_whole() {
    let [five, ultimate] = samples();
    assert_eq!(five.parse::<AnyRecord>(), include_str!("../data/five-v1.txt").parse());
    let history = ultimate.parse::<Record<Ultimate>>().unwrap().history().clone();
    assert_eq!(
        format!("{:#}", history.position()),
        "....x..../........./........./........./o...x..../........./........./........./......... ......... 4 standard"
    );
    assert_eq!(history.moves().len(), 2);
    for link in samples() {
        assert_eq!(link.parse::<AnyRecord>().unwrap().link(BASE), link);
    }
}

#[test]
fn a_link_leaves_out_what_is_default() {
    let record = Record::new(History::new(Ultimate::new(Rules::Original)));
    assert_eq!(record.link(""), "#game=ultimate&v=1");
}

#[test]
fn a_link_keeps_which_moves_were_dictated() {
    let record = Record::new(Reader::new().history::<Five>(None, "13 7").unwrap()).with_dictated(1);
    assert_eq!(record.link(""), "#game=five&dictated=1&moves=13-7&v=2");
    assert_eq!(record.link("").parse(), Ok(record));
}

#[test]
fn a_link_survives_chat_and_mail() {
    let [link, _] = samples();
    for text in [
        link.replace(BASE, ""),
        link.replace(BASE, "file:///C:/ninefold/index.html?a=b"),
        format!(" <{link}>.\n"),
        format!("\"{link}\""),
        format!("'{link}',"),
        format!("{link}?utm_source=chat"),
        link.replace('&', "&amp;"),
        link.replace("%C3%AB", "ë").replace('+', " "),
        link.replace('%', "%25").replace('#', "%23").replace('=', "%3D").replace('&', "%26"),
        format!("{}\r\n{}", &link[..76], &link[76..]),
    ] {
        assert!(AnyRecord::is_link(&text), "{text}");
        assert_eq!(text.parse::<AnyRecord>(), Ok(link.parse().unwrap()), "{text}");
    }
    for text in [
        "{#game=five&v=1} 13",
        "[Site\"#game=five&v=1\"] 13",
        "44 40",
        "# game=five",
        "https://uttt.ai/init?actions=x40",
        BASE,
    ] {
        assert!(!AnyRecord::is_link(text), "{text}");
    }
}

#[test]
fn a_link_to_uttt_ai_may_stand_in_quotes() {
    let link = "https://uttt.ai/init?actions=x30o29x23";
    for text in [format!("\"{link}\""), format!("'{link}'"), format!("<{link}>")] {
        assert_eq!(Reader::new().read(&text), Ok(Reader::new().read(link).unwrap()), "{text}");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused() {
    for link in samples() {
        for end in link.find('=').unwrap() + 1..link.len() {
            assert_refused(link[..end].parse::<AnyRecord>(), "cut short");
        }
    }
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    use ParseErrorKind::{IllegalMove, NewerVersion, Syntax, TooLarge};
    for (fields, kind, cause) in [
        ("chess&clock=5&v=3", NewerVersion, "newer Ninefold"),
        ("chess&v=1", Syntax, "unknown game"),
        ("five&clock=5&v=1", Syntax, "no field of a link"),
        ("five&moves=1&moves=2&v=1", Syntax, "repeats a field"),
        ("five&v=1&moves=2", Syntax, "after the end"),
        ("five&moves=1.-2&v=1", Syntax, "\".\" stands among its moves"),
        ("five&moves=1-1&v=1", IllegalMove, "square 1 is taken"),
        ("five&x=%FF&v=1", Syntax, "not UTF-8"),
        ("five&x=%1B&v=1", Syntax, "control character"),
        ("five&score=1&v=1", Syntax, "not a score"),
        ("five&start=5-5&v=1", Syntax, "5 rows"),
        (&format!("five&x={}&v=1", "a".repeat(20_000)), TooLarge, "too long"),
    ] {
        let read = format!("#game={fields}").parse::<AnyRecord>();
        assert_eq!(read.as_ref().map_err(|error| (error.kind(), error.line())), Err((kind, None)));
        assert_refused(read, cause);
    }
}

#[test]
fn a_link_stands_for_its_moves_or_for_its_last_position() {
    let [_, link] = samples();
    let history = link.parse::<Record<Ultimate>>().unwrap().history().clone();
    assert_eq!(Reader::new().history(None, link).as_ref(), Ok(&history));
    assert_eq!(pasted(Reader::new(), link).unwrap(), history);
    assert_eq!(link.parse().as_ref(), Ok(history.position()));
    assert_eq!(link.parse::<Five>().unwrap_err().kind(), ParseErrorKind::WrongGame);
}
