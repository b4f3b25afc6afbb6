//! A board of either game: the small boards below, and a grid of squares on top of them.

use ninefold::{BoardState, Side};
use ninefold_app::look::{Icon, Stroke};
use ninefold_app::view::{Area, Board, Cell, Ghost, SmallBoard, Square, SquareScore, Tone};
use ninefold_app::{Action, DrawAction, tr};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusEvent, MouseEvent, PointerEvent};
use yew::{Callback, Classes, Html, classes, html};

use super::{Painter, drawn, side_class, signs, span, tone_class};
use crate::input::pointer::Gesture;
use crate::page::Message;
use crate::{document, input, is_on};

/// The number of the mouse button that draws arrows.
const RIGHT_BUTTON: i16 = 2;

impl Painter<'_> {
    /// The board that takes input.
    pub(super) fn board(self, board: &Board) -> Html {
        let cell = |small: &SmallBoard, square: &Square| {
            let tabindex = if board.cursor == Some(square.cell) { "0" } else { "-1" };
            let is_named = small.state.is_none() && square.mark.is_none();
            let number = is_named.then(|| drawn("name", &square.name));
            let Cell { row, column } = square.cell;
            let heat = square.heat.map(|(tone, heat)| {
                format!("--heat: var(--{}) {}%", tone_class(tone), (100.0 * heat) as u8)
            });
            html! {
                <div role="gridcell">
                    <button class={square_classes(board, small, square)} {tabindex}
                        aria-label={square.label.clone()} data-cell={format!("{row} {column}")}
                        data-square={square.name.clone()} style={heat}
                        aria-disabled={(!square.inviting).then_some("true")}>
                        { number }{ contents(board, square) }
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
                onpointermove={self.gesture(slide)}
                onpointercancel={self.gesture(|_| Some(Gesture::Over(None)))}
                onmousedown={self.listener(begin_arrow)} onmouseup={self.listener(end_arrow)}
                onmouseleave={self.listener(drop_arrow)}
                onclick={self.gesture(click)} onfocusin={self.gesture(focus)}
                onfocusout={self.gesture(|_| Some(Gesture::Focus(None)))}>
                { for rows }
            </div>
        };
        frame(board, "live", squares)
    }

    fn gesture<E: AsRef<Event> + 'static>(self, read: fn(&E) -> Option<Gesture>) -> Callback<E> {
        self.listener(move |event| {
            Some(Message::Board(read(&event)?, input::click(event.as_ref())))
        })
    }
}

/// A still picture of a board.
pub fn picture(board: &Board) -> Html {
    let cell = |small: &SmallBoard, square: &Square| {
        html! { <span class={square_classes(board, small, square)}>{ contents(board, square) }</span> }
    };
    let rows = rows(board, cell).map(|row| html! { <span>{ row }</span> });
    frame(board, "picture", html! { <span class="squares" aria-hidden="true">{ for rows }</span> })
}

fn frame(board: &Board, kind: &'static str, squares: Html) -> Html {
    let game = if board.boards_across > 1 { "nested" } else { "flat" };
    let small_boards =
        board.small_boards.iter().enumerate().map(|(index, it)| small_board(board, index, it));
    html! {
        <div class={classes!("board", kind, game, side_class(board.mover))}>
            <div class="small-boards" aria-hidden="true">{ for small_boards }</div>
            { squares }
            { strokes(board) }
        </div>
    }
}

/// The squares of each row of the whole grid, which is the order that screen readers expect.
fn rows(board: &Board, paint: impl Fn(&SmallBoard, &Square) -> Html) -> impl Iterator<Item = Html> {
    let mut rows = vec![Vec::new(); board.size()];
    for small in &board.small_boards {
        small.squares.iter().for_each(|square| rows[square.cell.row].push(paint(small, square)));
    }
    rows.into_iter().map(Html::from_iter)
}

/// Who has decided a small board: a side, or `None` for a tie.
fn result(small: &SmallBoard) -> Option<Option<Side>> {
    match small.state? {
        BoardState::Won(side) => Some(Some(side)),
        BoardState::Tied => Some(None),
        _ => None,
    }
}

/// How a small board and its squares are shaded.
fn shade(board: &Board, small: &SmallBoard) -> Classes {
    let lit = small.lit && small.state.is_some();
    let wash = match result(small) {
        Some(Some(side)) => Some(["wash-x", "wash-o"][side as usize]),
        Some(None) => Some("tied"),
        None => lit.then_some(["wash-x", "wash-o"][board.mover as usize]),
    };
    let decided = result(small).map(|_| if small.still_open { "open" } else { "closed" });
    classes!(wash, decided, lit.then_some("lit"))
}

fn small_board(board: &Board, index: usize, small: &SmallBoard) -> Html {
    let class = classes!(
        "small-board",
        shade(board, small),
        small.destination.then_some("destination"),
        highlight(board, Area::Board(index)),
        small.squares.iter().any(|square| square.score.is_some()).then_some("scored"),
    );
    let sign = |class: &'static str| {
        result(small).map(|side| html! { <span {class}>{ signs::owner(side) }</span> })
    };
    html! {
        <div {class}>
            { small.state.map(|_| span("number", &index.to_string())) }
            { sign("sign") }
            { sign("badge").filter(|_| small.still_open) }
        </div>
    }
}

fn highlight(board: &Board, area: Area) -> Option<Classes> {
    board.layers.highlight(area).map(|tone| classes!("highlighted", tone_class(tone)))
}

fn square_classes(board: &Board, small: &SmallBoard, square: &Square) -> Classes {
    classes!(
        "square",
        shade(board, small),
        square.mark.map(side_class),
        square.dealt.then_some("dealt"),
        square.heat.map(|_| "heat"),
        square.last.then_some("last"),
        square.inviting.then_some("inviting"),
        board.layers.ghost(square.cell).map(|_| "ghost"),
        highlight(board, Area::Square(square.cell)),
    )
}

/// A square's mark or, while it is empty, what is written on it.
fn contents(board: &Board, square: &Square) -> Html {
    match (square.mark, &square.score, board.layers.ghost(square.cell)) {
        (Some(side), ..) => signs::mark(side),
        (None, None, Some(Ghost { side, number, .. })) => html! {<>
            { signs::mark(side) }{ number.map(|number| drawn("order", &number.to_string())) }
        </>},
        (None, Some(SquareScore { head, tail, tone }), _) => html! {
            <span class={classes!("score", tone_class(*tone))}>
                { head }{ tail.as_ref().map(|tail| drawn("tail", tail)) }
            </span>
        },
        _ if square.suggested => signs::icon(Icon::HINT),
        _ => Html::default(),
    }
}

/// Each stroke is drawn twice, the first time as a wider edge.
fn strokes(board: &Board) -> Html {
    let stroke = |(points, tone): (Stroke, Tone)| {
        let path = signs::path(points.into_iter());
        html! {
            <g class={tone_class(tone)}>
                <path d={path.clone()} pathLength="1"/><path d={path} pathLength="1"/>
            </g>
        }
    };
    html! {
        <svg class="strokes" viewBox={format!("0 0 {0} {0}", board.units())} aria-hidden="true">
            { for board.strokes().map(stroke) }
        </svg>
    }
}

/// The square that an event happened on.
fn cell(event: &Event) -> Option<Cell> {
    cell_of(event.target()?.dyn_ref()?)
}

/// The square under a finger. Its events all go to the square where it came down.
fn cell_under(event: &PointerEvent) -> Option<Cell> {
    cell_of(&document().element_from_point(event.client_x() as f32, event.client_y() as f32)?)
}

fn cell_of(element: &Element) -> Option<Cell> {
    let place = element.get_attribute("data-cell")?;
    let (row, column) = place.split_once(' ')?;
    Some(Cell { row: row.parse().ok()?, column: column.parse().ok()? })
}

fn is_finger(event: &PointerEvent) -> bool {
    event.pointer_type() == "touch"
}

fn over(event: &PointerEvent) -> Option<Gesture> {
    (!is_finger(event)).then(|| Gesture::Over(cell(event)))
}

fn slide(event: &PointerEvent) -> Option<Gesture> {
    is_finger(event).then(|| Gesture::Over(cell_under(event)))
}

fn leave(event: &PointerEvent) -> Option<Gesture> {
    let is_lifted = is_finger(event) && event.buttons() == 0;
    (!is_lifted).then_some(Gesture::Over(None))
}

fn down(event: &PointerEvent) -> Option<Gesture> {
    cell(event).filter(|_| is_finger(event)).map(|cell| Gesture::Touch(cell, event.time_stamp()))
}

fn up(event: &PointerEvent) -> Option<Gesture> {
    let cell = cell_under(event).filter(|_| is_finger(event))?;
    Some(Gesture::Lift(cell, event.time_stamp()))
}

fn begin_arrow(event: MouseEvent) -> Option<Message> {
    let from = cell(&event).filter(|_| event.button() == RIGHT_BUTTON)?;
    Some(Action::from(DrawAction::From(from)).into())
}

fn end_arrow(event: MouseEvent) -> Option<Message> {
    (event.button() == RIGHT_BUTTON).then(|| Action::from(DrawAction::To(cell(&event))).into())
}

fn drop_arrow(event: MouseEvent) -> Option<Message> {
    (event.buttons() != 0).then(|| Action::from(DrawAction::To(None)).into())
}

fn click(event: &MouseEvent) -> Option<Gesture> {
    cell(event).map(if event.detail() == 0 { Gesture::Press } else { Gesture::Click })
}

fn focus(event: &FocusEvent) -> Option<Gesture> {
    let by_keyboard = is_on(event, ":focus-visible");
    Some(Gesture::Focus(cell(event).filter(|_| by_keyboard)))
}
