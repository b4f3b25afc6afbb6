//! A board of either game: trays below, and a grid of squares on top of them.

use ninefold::{BoardState, Side};
use ninefold_app::look::Icon;
use ninefold_app::tr;
use ninefold_app::view::{Board, Cell, Square, SquareScore, Tray};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusEvent, MouseEvent, PointerEvent};
use yew::{Callback, Classes, Html, classes, html};

use super::{Painter, drawn, side_class, signs, span, tone_class};
use crate::input::pointer::Gesture;
use crate::is_on;
use crate::page::Message;

impl Painter<'_> {
    /// The board that takes input.
    pub(super) fn board(self, board: &Board) -> Html {
        let cell = |tray: &Tray, square: &Square| {
            let tabindex = if board.cursor == Some(square.cell) { "0" } else { "-1" };
            let is_named = tray.state.is_none() && square.mark.is_none();
            let number = is_named.then(|| drawn("name", &square.name));
            let Cell { row, column } = square.cell;
            html! {
                <div role="gridcell">
                    <button class={square_classes(board, tray, square)} {tabindex}
                        aria-label={square.label.clone()} data-cell={format!("{row} {column}")}
                        aria-disabled={(!square.inviting).then_some("true")}>
                        { number }{ contents(square) }
                    </button>
                </div>
            }
        };
        let rows = rows(board, cell).map(|row| html! { <div role="row">{ row }</div> });
        let oncontextmenu = |event: MouseEvent| event.prevent_default();
        let squares = html! {
            <div class={classes!("squares", board.cursor.is_none().then_some("still"))}
                role="grid" aria-label={tr!("board")} {oncontextmenu}
                onpointerover={self.gesture(over)} onpointerleave={self.gesture(leave)}
                onpointerdown={self.gesture(down)} onpointerup={self.gesture(up)}
                onpointercancel={self.gesture(|_| Some(Gesture::Over(None)))}
                onclick={self.gesture(click)} onfocusin={self.gesture(focus)}
                onfocusout={self.gesture(|_| Some(Gesture::Focus(None)))}>
                { for rows }
            </div>
        };
        frame(board, "live", squares)
    }

    fn gesture<E: 'static>(self, read: fn(&E) -> Option<Gesture>) -> Callback<E> {
        self.listener(move |event| read(&event).map(Message::Board))
    }
}

/// A still picture of a board.
pub fn picture(board: &Board) -> Html {
    let cell = |tray: &Tray, square: &Square| {
        html! { <span class={square_classes(board, tray, square)}>{ contents(square) }</span> }
    };
    let rows = rows(board, cell).map(|row| html! { <span>{ row }</span> });
    frame(board, "picture", html! { <span class="squares" aria-hidden="true">{ for rows }</span> })
}

fn frame(board: &Board, kind: &'static str, squares: Html) -> Html {
    let game = if board.trays_across > 1 { "nested" } else { "flat" };
    let trays = board.trays.iter().enumerate().map(|(index, it)| tray(board, index, it));
    html! {
        <div class={classes!("board", kind, game, side_class(board.mover))}>
            <div class="trays" aria-hidden="true">{ for trays }</div>
            { squares }
            { board.winning_line.map(|ends| winning_line(board, ends)) }
        </div>
    }
}

/// The squares of each row of the whole grid, which is the order that screen readers expect.
fn rows(board: &Board, paint: impl Fn(&Tray, &Square) -> Html) -> impl Iterator<Item = Html> {
    let mut rows = vec![Vec::new(); board.size()];
    for tray in &board.trays {
        tray.squares.iter().for_each(|square| rows[square.cell.row].push(paint(tray, square)));
    }
    rows.into_iter().map(Html::from_iter)
}

/// Who has decided a tray: a side, or `None` for a tie.
fn result(tray: &Tray) -> Option<Option<Side>> {
    match tray.state? {
        BoardState::Won(side) => Some(Some(side)),
        BoardState::Tied => Some(None),
        _ => None,
    }
}

/// How a tray and its squares are shaded.
fn shade(board: &Board, tray: &Tray) -> Classes {
    let lit = tray.lit && tray.state.is_some();
    let wash = match result(tray) {
        Some(Some(side)) => Some(["wash-x", "wash-o"][side as usize]),
        Some(None) => Some("tied"),
        None => lit.then_some(["wash-x", "wash-o"][board.mover as usize]),
    };
    let decided = result(tray).map(|_| if tray.still_open { "open" } else { "closed" });
    classes!(wash, decided, lit.then_some("lit"))
}

fn tray(board: &Board, index: usize, tray: &Tray) -> Html {
    let class = classes!(
        "tray",
        shade(board, tray),
        tray.destination.then_some("destination"),
        tray.pointed_out.then_some("pointed-out"),
        tray.squares.iter().any(|square| square.score.is_some()).then_some("scored"),
    );
    let sign = |class: &'static str| {
        result(tray).map(|side| html! { <span {class}>{ signs::owner(side) }</span> })
    };
    html! {
        <div {class}>
            { tray.state.map(|_| span("number", &index.to_string())) }
            { sign("sign") }
            { sign("badge").filter(|_| tray.still_open) }
        </div>
    }
}

fn square_classes(board: &Board, tray: &Tray, square: &Square) -> Classes {
    classes!(
        "square",
        shade(board, tray),
        square.mark.map(side_class),
        square.dealt.then_some("dealt"),
        square.last.then_some("last"),
        square.inviting.then_some("inviting"),
        square.preview.map(|_| "preview"),
        square.flag.map(|tone| classes!("flagged", tone_class(tone))),
    )
}

/// A square's mark or, while it is empty, what is written on it.
fn contents(square: &Square) -> Html {
    match (square.mark, &square.score, square.preview) {
        (Some(side), ..) | (None, None, Some(side)) => signs::mark(side),
        (None, Some(SquareScore { head, tail, tone }), _) => html! {
            <span class={classes!("score", tone_class(*tone))}>
                { head }{ tail.as_ref().map(|tail| drawn("tail", tail)) }
            </span>
        },
        _ if square.suggested => signs::icon(Icon::Hint),
        _ => Html::default(),
    }
}

fn winning_line(board: &Board, (from, to): (Cell, Cell)) -> Html {
    // It reaches a little beyond the middle of each end.
    let beyond = |end: usize, other: usize| end as f32 + 0.2 * f32::from(end.cmp(&other) as i8);
    let place =
        |(end, other): (Cell, Cell)| (beyond(end.column, other.column), beyond(end.row, other.row));
    let path = signs::path([(from, to), (to, from)].into_iter().map(place));
    html! {
        <svg class="winning-line" viewBox={format!("-.5 -.5 {0} {0}", board.size())}
            aria-hidden="true">
            <path d={path.clone()}/><path d={path}/>
        </svg>
    }
}

/// The square that an event happened on.
fn cell(event: &web_sys::Event) -> Option<Cell> {
    let place = event.target()?.dyn_ref::<Element>()?.get_attribute("data-cell")?;
    let (row, column) = place.split_once(' ')?;
    Some(Cell { row: row.parse().ok()?, column: column.parse().ok()? })
}

fn is_finger(event: &PointerEvent) -> bool {
    event.pointer_type() == "touch"
}

fn over(event: &PointerEvent) -> Option<Gesture> {
    // A finger that comes down is over a square too, but comes from none.
    let has_landed = is_finger(event) && event.related_target().is_none();
    (!has_landed).then(|| Gesture::Over(cell(event)))
}

fn leave(event: &PointerEvent) -> Option<Gesture> {
    let is_lifted = is_finger(event) && event.buttons() == 0;
    (!is_lifted).then_some(Gesture::Over(None))
}

fn down(event: &PointerEvent) -> Option<Gesture> {
    // Otherwise all of a touch would go to the square where it began.
    let _ = event.target()?.unchecked_ref::<Element>().release_pointer_capture(event.pointer_id());
    cell(event).filter(|_| is_finger(event)).map(|cell| Gesture::Touch(cell, event.time_stamp()))
}

fn up(event: &PointerEvent) -> Option<Gesture> {
    cell(event).filter(|_| is_finger(event)).map(|cell| Gesture::Lift(cell, event.time_stamp()))
}

fn click(event: &MouseEvent) -> Option<Gesture> {
    cell(event).map(if event.detail() == 0 { Gesture::Press } else { Gesture::Click })
}

fn focus(event: &FocusEvent) -> Option<Gesture> {
    let by_keyboard = is_on(event, ":focus-visible");
    Some(Gesture::Focus(cell(event).filter(|_| by_keyboard)))
}
