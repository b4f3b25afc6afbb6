//! A screen with a board: the status, the board, the evaluation bar and the panel.

use ninefold::Side;
use ninefold_app::tr;
use ninefold_app::view::{Chances, Moves, Status, Table};
use yew::{Html, classes, html};

use super::{Painter, labelled, side_class, signs, span};

/// A longer detail of the status needs smaller type to fit on a phone.
const LONG: usize = 80;

/// The number of marks that fly out of the board at a win.
const SPARKS: usize = 28;

impl Painter<'_> {
    pub(super) fn table(self, table: &Table) -> Html {
        html! {<>
            { status(&table.status) }
            { self.board(&table.board) }
            { gauge(table) }
            { table.status.side.filter(|_| table.status.is_result).map(sparks) }
            <div class="panel">
                <section class="scrolls" tabindex="0" aria-label={tr!("panel")}>
                    <div class="items">{ self.items(&table.panel) }</div>
                    { table.moves.as_ref().map(|moves| self.moves(moves)) }
                </section>
                { table.moves.as_ref().map(|moves| self.buttons("steps", &moves.buttons)) }
            </div>
        </>}
    }

    /// The Tab key stops at one move only, since there are keys that step through them.
    fn moves(self, Moves { moves, .. }: &Moves) -> Html {
        let stop = moves.iter().position(|chip| chip.shown).unwrap_or(0);
        let chips =
            moves.iter().enumerate().map(|(index, chip)| self.chip(chip, index, index == stop));
        html! { <div class="moves" role="group" aria-label={tr!("moves")}>{ for chips }</div> }
    }
}

fn status(status: &Status) -> Html {
    let class = classes!(
        "status",
        status.thinking.then_some("thinking"),
        status.refused.then_some("refused"),
        (status.detail.chars().count() > LONG).then_some("long"),
        status.is_result.then_some("result"),
        status.side.map(side_class),
    );
    html! {
        <div {class} role="status" tabindex="-1">
            { signs::owner(status.side) }
            <span class="headline">{ span("title", &status.headline) }<i/><i/><i/></span>
            { " " }{ span("detail", &status.detail) }
        </div>
    }
}

fn sparks(winner: Side) -> Html {
    let spark =
        |index| html! { <i style={format!("--index: {index}")}>{ signs::mark(winner) }</i> };
    html! { <div class="sparks">{ for (0..SPARKS).map(spark) }</div> }
}

/// The evaluation bar. While there is none, its room tells a finger how to point.
fn gauge(table: &Table) -> Html {
    let Some(chances) = &table.chance else {
        let board = &table.board;
        // In a game it stays while the AI thinks, and so does not flash.
        let takes_moves = table.moves.is_some() || board.squares().any(|square| square.inviting);
        let sends = board.boards_across > 1 && board.cursor.is_some() && takes_moves;
        return html! { <p class="tip">{ sends.then(|| tr!("hold-a-square")) }</p> };
    };
    let shown = html! { <>{ signs::mark(Side::X) }{ track(chances) }{ signs::mark(Side::O) }</> };
    labelled(classes!("gauge"), &chances.label, shown)
}

/// A bar of X's wins, the draws and O's wins.
pub fn track(chances: &Chances) -> Html {
    let part = |(share, words): &(f64, String)| {
        html! { <span style={format!("flex-grow: {share}")} data-text={words.clone()}/> }
    };
    html! { <span class="track">{ for chances.parts.iter().map(part) }</span> }
}
