//! Lists of moves, and looking through them.

use ninefold::{Ending, GameTree, Grid, History, NodeId, Side};

use crate::look::Icon;
use crate::view::{Button, Cell, MoveChip, Moves, Status, Tone};
use crate::{Action, Browse, msg, tr, words};

/// The list of a game's moves, of which the first `shown` lead to the position on the board.
pub(super) fn list<G: Grid>(history: &History<G>, shown: usize) -> Moves {
    let (back, forth) = (shown > 0, shown < history.moves().len());
    let buttons = [
        (Icon::FIRST, msg!("first-move"), "Home", back, Browse::To(0)),
        (Icon::PREVIOUS, msg!("previous-move"), "Page Up", back, Browse::By(-1)),
        (Icon::NEXT, msg!("next-move"), "Page Down", forth, Browse::By(1)),
        (Icon::LAST, msg!("last-move"), "End", forth, Browse::To(usize::MAX)),
    ];
    let buttons = buttons.map(|(icon, label, key, enabled, browse)| {
        Button::new(label, browse).icon(icon).tool().key(key).enabled(enabled)
    });
    let mut moves = chips(history, Some(shown), |ply| Browse::To(ply).into());
    moves.iter_mut().for_each(|chip| {
        chip.label = msg!("move-numbered", ply = chip.ply, side = chip.side, square = chip.name)
    });
    Moves { moves, buttons: buttons.into() }
}

/// `action` is that of the move with this number, from 1.
pub(super) fn chips<G: Grid>(
    history: &History<G>,
    shown: Option<usize>,
    action: impl Fn(usize) -> Action,
) -> Vec<MoveChip> {
    let chip = |(ply, (position, mv)): (usize, (&G, &G::Move))| {
        let side = position.side_to_move();
        let (name, label) = (mv.to_string(), msg!("move", side, square = mv));
        let (shown, action) = (shown == Some(ply), action(ply));
        MoveChip { ply, side, name, sign: None, shown, label, action }
    };
    (1..).zip(history.positions().iter().zip(history.moves())).map(chip).collect()
}

/// The words above a game that waits for a move.
pub(super) fn to_move<G: Grid>(history: &History<G>) -> Status {
    let (position, side) = (history.position(), history.position().side_to_move());
    let detail = words::where_to_play(position, history.moves().last().copied());
    Status { detail, ..Status::new(side, msg!("to-move", name = side)) }
}

/// The words above an earlier position. `name` says what to call a side.
pub(super) fn past<G: Grid>(
    history: &History<G>,
    ply: usize,
    name: impl Fn(Side) -> String,
) -> Status {
    let side = history.positions()[ply.saturating_sub(1)].side_to_move();
    let (name, count) = (name(side), history.moves().len());
    let lines = match history.moves()[..ply].last() {
        None => msg!("at-the-start", name),
        Some(square) => msg!("at-move", ply, count, name, square),
    };
    Status::new(side, lines)
}

/// A game without what follows its first `ply` moves.
pub(super) fn until<G: Grid>(history: &History<G>, ply: usize) -> History<G> {
    let mut history = history.clone();
    while history.moves().len() > ply {
        history.undo();
    }
    history
}

/// A game with more moves, as far as they are legal.
pub(super) fn extended<G: Grid>(mut history: History<G>, moves: &[Cell]) -> History<G> {
    let _ = moves.iter().try_for_each(|cell| history.play(cell.to_move::<G>()?).ok());
    history
}

/// The number of a square.
pub(super) fn name<G: Grid>(cell: Cell) -> String {
    cell.to_move::<G>().map(|mv| mv.to_string()).unwrap_or_default()
}

/// The move on `cell`, legal or not.
pub(super) fn square<G: Grid>(cell: Cell) -> Result<G::Move, String> {
    cell.to_move::<G>().ok_or_else(|| tr!("off-the-board"))
}

/// The move on `cell`, or why it cannot be played.
pub(super) fn legal<G: Grid>(position: &G, cell: Cell) -> Result<G::Move, String> {
    let mv = square::<G>(cell)?;
    position.play(mv).map(|_| mv).map_err(words::explain)
}

/// The words above a finished game.
pub(super) fn ended<G: Grid>(
    position: &G,
    ending: Ending,
    name: impl Fn(Side) -> String,
) -> Status {
    let side = ending.outcome().winner();
    let headline =
        side.map_or_else(|| tr!("game-drawn"), |side| tr!("game-won", name = name(side)));
    let detail = words::ending(position, ending, name);
    Status { side, headline, detail, is_result: true, ..Status::default() }
}

/// Gives each move the signs of its node. `+` says that there is more: a comment, or another move.
pub(super) fn annotate<G: Grid>(chips: &mut [MoveChip], tree: &GameTree<G>, nodes: &[NodeId]) {
    for (chip, &node) in chips.iter_mut().zip(nodes) {
        let mut sign = tree.signs(node).first().map(ToString::to_string).unwrap_or_default();
        chip.label.text += &sign;
        let has_rival = tree.parent(node).is_some_and(|parent| tree.children(parent).count() > 1);
        if has_rival || !tree.comment(node).is_empty() {
            sign.push('+');
            chip.mention(if has_rival { tr!("with-variation") } else { tr!("with-comment") });
        }
        chip.sign = (!sign.is_empty()).then_some((sign, Tone::Muted));
    }
}
