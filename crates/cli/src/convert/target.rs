//! The forms that `convert` writes.

use anyhow::anyhow;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::{Ending, Grid, Notation, PositionFormat, Reader, Record, Role, Rules, Side};

use crate::args::LinkArgs;
use crate::failure::usage;

const UTTT_AI: &str = "https://uttt.ai/init";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Saved,
    Link,
    UtttAiLink,
    Moves(Notation),
    Position(PositionFormat),
}

/// The forms that are not a notation of moves.
const OTHERS: [(&str, Target, &str); 8] = [
    ("saved", Target::Saved, "a saved game, with all that it holds"),
    ("link", Target::Link, "a link to Ninefold's page"),
    ("uttt.ai-link", Target::UtttAiLink, "a link to uttt.ai"),
    ("position", Target::Position(PositionFormat::Ninefold), "the last position, with its rules"),
    ("grid", Target::Position(PositionFormat::Grid), "the last position as nine rows"),
    ("utn-position", Target::Position(PositionFormat::Utn), "the last position as uttt.org has it"),
    (
        "ultimattt",
        Target::Position(PositionFormat::Ultimattt),
        "the last position as ultimattt has it",
    ),
    ("uttt.ai-state", Target::Position(PositionFormat::UtttAi), "the last position as 93 digits"),
];

fn all() -> impl Iterator<Item = (&'static str, Target, String)> {
    let moves = Notation::ALL.iter().map(|&notation| {
        (notation.name(), Target::Moves(notation), format!("moves: {}", notation.summary()))
    });
    OTHERS.into_iter().map(|(name, target, help)| (name, target, help.to_owned())).chain(moves)
}

impl Target {
    pub fn parser() -> impl TypedValueParser<Value = Target> {
        let named = |word: String| {
            all()
                .find(|(name, ..)| name.eq_ignore_ascii_case(&word))
                .map(|(_, target, _)| target)
                .ok_or("unknown form")
        };
        PossibleValuesParser::new(all().map(|(name, _, help)| PossibleValue::new(name).help(help)))
            .try_map(named)
    }

    pub fn write<G: Grid>(
        self,
        record: &Record<G>,
        array: bool,
        link: &LinkArgs,
    ) -> anyhow::Result<String> {
        let history = record.history();
        let is_from_start = history.start().occupied() == 0;
        let text = match self {
            Target::Saved => Some(record.to_string().trim_end().to_owned()),
            Target::Link => Some(link.to(record)),
            Target::UtttAiLink if is_from_start && !history.moves().is_empty() => {
                words(record, Notation::UtttAi)
                    .map(|actions| format!("{UTTT_AI}?actions={}", actions.concat()))
            }
            Target::UtttAiLink => PositionFormat::UtttAi
                .write(history.position())
                .map(|state| format!("{UTTT_AI}?state={state}")),
            Target::Moves(notation) if array => {
                words(record, notation).map(|words| match notation {
                    Notation::Index => format!("[{}]", words.join(",")),
                    _ => serde_json::json!(words).to_string(),
                })
            }
            Target::Moves(notation) => record.moves_in(notation),
            Target::Position(format) => format.write(history.position()),
        };
        let start = history.start();
        let text = text.ok_or_else(|| match start.rule_set() {
            Some(_) => {
                anyhow!("this form cannot say who owns a board on which both sides have a line")
            }
            None => usage(format!(
                "this form is for ultimate: {} has saved, link, position and ninefold",
                G::KIND
            )),
        })?;
        if let Some(implied) =
            self.rules(start, array).filter(|&rules| Some(rules) != start.rule_set())
        {
            let notation =
                if let Target::Moves(notation) = self { notation } else { Notation::Ninefold };
            let (reader, fen) =
                (Reader::new().game(G::KIND).notation(notation).rules(implied), start.fen());
            reader.read_from(if array { &fen } else { "startpos" }, &text).map_err(|error| {
                let error = error.without_readings();
                anyhow!(
                    "this form implies {implied} rules, under which the game is illegal: {error}"
                )
            })?;
        }
        Ok(text)
    }

    /// The rules that this form names or implies for a game from `start`.
    fn rules<G: Grid>(self, start: &G, array: bool) -> Option<Rules> {
        match self {
            Target::Saved | Target::Link | Target::Position(PositionFormat::Ninefold) => {
                start.rule_set()
            }
            Target::Moves(_) if start.occupied() > 0 && !array => start.rule_set(),
            Target::Moves(notation) => notation.implied_rules(),
            Target::Position(PositionFormat::Grid) => None,
            Target::Position(_) | Target::UtttAiLink => Some(Rules::Standard),
        }
    }

    /// What `record` holds and this form does not. Of a position, only its rules can be missed.
    pub fn losses<G: Grid>(
        self,
        record: &Record<G>,
        array: bool,
    ) -> impl Iterator<Item = &'static str> {
        let (history, is_moves) = (record.history(), matches!(self, Target::Moves(_)));
        let has_start = history.start().occupied() > 0;
        let read_back = self.rules(history.start(), array).unwrap_or_default();
        let plain = Record::new(history.clone());
        let is_annotated = record.tree() != plain.tree();
        let has_players = Side::BOTH
            .iter()
            .any(|&side| (record.name(side), record.role(side)) != (plain.name(side), Role::Human));
        let (is_bare, is_link) = (
            is_moves || self == Target::UtttAiLink,
            matches!(self, Target::Link | Target::UtttAiLink),
        );
        let losses = [
            ("the rules", history.start().rule_set().is_some_and(|own| own != read_back)),
            ("the start", array && has_start),
            ("the moves", self == Target::UtttAiLink && has_start && !history.moves().is_empty()),
            ("the players", is_bare && has_players),
            ("the result", is_bare && !matches!(record.ending(), None | Some(Ending::Played(_)))),
            ("the comments and variations", (is_link || array) && is_annotated),
            ("the count of dictated moves", is_bare && record.dictated() > 0),
            ("the other tags", (is_bare || is_link) && record.tags().next().is_some()),
        ];
        losses.into_iter().filter_map(|(what, is_lost)| is_lost.then_some(what))
    }
}

/// The moves of the main line, if the game has this notation.
fn words<G: Grid>(record: &Record<G>, notation: Notation) -> Option<Vec<String>> {
    let plies = record.history().positions().iter().zip(record.history().moves());
    plies.map(|(before, &mv)| notation.write::<G>(before.side_to_move(), mv)).collect()
}
