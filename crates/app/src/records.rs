//! Questions about a saved game of either kind.

use ninefold::{AnyRecord, Game, GameKind, Grid, Record, Role, Rules, Side, for_game};

use crate::scene::Scene;
use crate::settings::Dealing;
use crate::view::{Board, Cell, Picture};
use crate::{tr, words};

/// The one person among a game's players, whose mistakes a review puts first.
pub fn learner<G: Grid>(record: &Record<G>) -> Option<Side> {
    let is_human = |side| record.role(side) == Role::Human;
    Side::BOTH.into_iter().find(|&side| is_human(side) && !is_human(side.other()))
}

/// A game, and its rules if it has a choice of them.
pub(crate) type Variant = (GameKind, Option<Rules>);

/// The tag of a saved game that says how its match deals.
pub(crate) const DEAL_TAG: &str = "Deal";

/// How the game's match deals, if it says.
pub(crate) fn dealing<G: Grid>(record: &Record<G>) -> Option<Dealing> {
    let mut tags = record.tags().filter(|&(name, _)| G::IS_DEALT && name == DEAL_TAG);
    tags.find_map(|(_, text)| Dealing::from_tag(text))
}

/// Whether a game that begins here has no deal that may favour one side.
pub(crate) fn is_fair(any: &AnyRecord) -> bool {
    for_game!(record in any => dealing(record)).is_none_or(|dealing| dealing.fair)
}

/// Whether two games have come to the same position, and that is not the empty board.
pub(crate) fn stand_alike(one: &AnyRecord, other: &AnyRecord) -> bool {
    for_game!(record in one => {
        let position = record.history().position();
        position.occupied() > 0 && other.get().is_some_and(|it| position == Record::history(it).position())
    })
}

pub(crate) fn variant(any: &AnyRecord) -> Variant {
    (any.kind(), for_game!(record in any => record.history().start().rule_set()))
}

pub(crate) fn plies(any: &AnyRecord) -> usize {
    for_game!(record in any => record.history().moves().len())
}

pub(crate) fn main_line(any: &AnyRecord) -> Vec<Cell> {
    fn cells<G: Grid>(record: &Record<G>) -> Vec<Cell> {
        record.history().moves().iter().map(|&mv| Cell::of::<G>(mv)).collect()
    }
    for_game!(record in any => cells(record))
}

pub(crate) fn mover(any: &AnyRecord) -> Side {
    for_game!(record in any => record.history().position().side_to_move())
}

/// Whether it has a result, or a move or a comment in any line.
pub(crate) fn is_begun(any: &AnyRecord) -> bool {
    for_game!(record in any => {
        let (tree, root) = (record.tree(), record.tree().root());
        is_over(any) || tree.children(root).next().is_some() || !tree.comment(root).is_empty()
    })
}

/// Whether it is the empty board, and nothing more.
pub(crate) fn is_blank(any: &AnyRecord) -> bool {
    !is_begun(any) && for_game!(record in any => record.history().start().occupied() == 0)
}

pub(crate) fn is_over(any: &AnyRecord) -> bool {
    for_game!(record in any => record.ending().is_some())
}

/// Whether there is a game under way, or a match of several.
pub(crate) fn is_at_stake(any: &AnyRecord) -> bool {
    let games = for_game!(record in any => {
        [record.wins(Side::X), record.wins(Side::O), record.draws()].map(u64::from).iter().sum::<u64>()
    });
    if is_over(any) { games > 1 } else { games > 0 || is_begun(any) }
}

/// `game`, with the comments and variations of `other` in the place of its own.
pub(crate) fn annotated(game: &AnyRecord, other: &AnyRecord) -> AnyRecord {
    for_game!(record in game => {
        let mut referee = record.referee().clone();
        referee.annotate(other.get().unwrap_or(record).tree().clone());
        record.clone().with_tree(referee.tree().clone()).into()
    })
}

/// What the player of a side is called.
pub(crate) fn name<G: Grid>(record: &Record<G>, side: Side) -> String {
    words::player(record.name(side), record.role(side))
}

/// `Ada – Easy`.
pub(crate) fn pairing(any: &AnyRecord) -> String {
    for_game!(record in any => tr!("pairing", x = name(record, Side::X), o = name(record, Side::O)))
}

/// `12 moves, and X is to move`.
pub(crate) fn progress(any: &AnyRecord) -> String {
    let count = plies(any);
    for_game!(record in any => match record.ending().map(|ending| ending.outcome().winner()) {
        Some(Some(side)) => tr!("progress-won", count, name = name(record, side)),
        Some(None) => tr!("progress-drawn", count),
        None => tr!("progress-going", count, side = mover(any)),
    })
}

pub(crate) fn title(any: &AnyRecord) -> String {
    variant_title(variant(any))
}

pub(crate) fn variant_title((game, rules): Variant) -> String {
    for_game!(game, G => words::full_title(&G::empty(rules.unwrap_or_default())))
}

/// Its last position.
pub(crate) fn board(any: &AnyRecord) -> Board {
    for_game!(record in any => Scene::after(record.history()).board())
}

/// Its last position, with these remarks below what it is.
pub(crate) fn picture(any: &AnyRecord, remarks: &[String]) -> Picture {
    let text = [&[progress(any)], remarks].concat().join("\n");
    Picture { board: board(any), heading: title(any), text }
}
