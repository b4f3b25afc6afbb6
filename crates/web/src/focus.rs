//! What markup alone cannot do: opening the dialog, moving the focus, and scrolling.

use std::mem::{Discriminant, discriminant};

use ninefold_app::view::{Cell, Item, Screen, View};
use web_sys::{Element, HtmlDialogElement, HtmlElement, HtmlInputElement, HtmlTextAreaElement};

use crate::{document, find};

/// The squares of the board that takes input.
pub const SQUARE: &str = "button.square";

/// What was shown the last time, so that only a change moves anything.
#[derive(Default)]
pub struct Focus {
    screen: Option<(Discriminant<Screen>, u64)>,
    dialog: Option<String>,
    cursor: Option<Cell>,
    /// The panel's first card, or its openings.
    card: Option<Item>,
    /// The top of the move that is shown, and the height of its list.
    shown_move: (i32, i32),
    /// What had the focus before this view was painted.
    held: Option<Element>,
    /// Whether the game was over.
    is_result: bool,
    /// Whether a key has just asked for the board's cursor.
    pub wants_cursor: bool,
}

impl Focus {
    /// To be called once `view` is on the page.
    pub fn settle(&mut self, view: &View) {
        self.dialog(view);
        self.screen(view);
        self.cursor(view);
        self.rescue(view);
        self.card(view);
        self.moves();
    }

    fn dialog(&mut self, view: &View) {
        let Some(element) = find::<HtmlDialogElement>("dialog") else { return };
        let title = view.dialog.as_ref().map(|dialog| dialog.title.clone());
        if title.is_none() {
            element.close();
        } else if !element.open() || title != self.dialog {
            let _ = element.show_modal();
            focus("dialog .scrolls");
            focus("dialog .field > :last-child");
            find::<HtmlInputElement>("dialog [readonly]").inspect(|field| field.select());
            find::<HtmlTextAreaElement>("dialog [readonly]").inspect(|field| field.select());
        }
        self.dialog = title;
    }

    /// A screen reader begins a new screen at its heading.
    fn screen(&mut self, view: &View) {
        let screen = (discriminant(&view.screen), view.address.visit);
        if self.screen.replace(screen).is_some_and(|last| last != screen) {
            scroll_to_top();
            if has_focus("body") {
                focus("h1");
            }
        }
    }

    fn cursor(&mut self, view: &View) {
        let cursor = view.screen.board().and_then(|board| board.cursor);
        let has_moved = std::mem::replace(&mut self.cursor, cursor) != cursor;
        if std::mem::take(&mut self.wants_cursor) || has_moved && has_focus(SQUARE) {
            focus("button.square[tabindex='0']");
        }
    }

    /// The focus goes to the status when the game ends, and when its control is taken away.
    fn rescue(&mut self, view: &View) {
        let Screen::Table(table) = &view.screen else { return };
        let was_result = std::mem::replace(&mut self.is_result, table.status.is_result);
        let is_dropped = has_focus("body") && self.held.take().is_some_and(|it| !it.is_connected());
        if is_dropped || self.is_result && !was_result && has_focus(SQUARE) {
            focus(".status");
        }
    }

    /// Notes what has the focus, before a new view may take that away.
    pub fn note(&mut self) {
        self.held = document().active_element();
    }

    /// A new verdict, a lesson's next step or new openings are brought into view. Not so while the
    /// person is busy with the moves or the graph below it.
    fn card(&mut self, view: &View) {
        let Screen::Table(table) = &view.screen else { return };
        let card =
            table.panel.iter().find(|item| matches!(item, Item::Card(..) | Item::Openings(_)));
        let is_busy = || find::<Element>(".chip:focus, .plot:active, .field :focus").is_some();
        if self.card.as_ref() != card && !is_busy() {
            scroll_to_top();
        }
        self.card = card.cloned();
    }

    /// Scrolls the list of moves, and nothing round it, to the move that is shown.
    fn moves(&mut self) {
        let Some(list) = find::<HtmlElement>(".moves") else { return self.shown_move = (0, 0) };
        let chip = find::<HtmlElement>(".moves [aria-current]");
        let (top, height) = chip.map_or((0, 0), |chip| (chip.offset_top(), chip.offset_height()));
        let shown = (top, list.client_height());
        if std::mem::replace(&mut self.shown_move, shown) != shown {
            let (least, most) = (top + 2 * height - list.client_height(), top - height);
            list.set_scroll_top(list.scroll_top().max(least).min(most));
        }
    }
}

fn scroll_to_top() {
    find::<Element>("main .scrolls").inspect(|column| column.set_scroll_top(0));
}

fn has_focus(selector: &str) -> bool {
    document().active_element().is_some_and(|element| element.matches(selector) == Ok(true))
}

fn focus(selector: &str) {
    let _ = find::<HtmlElement>(selector).map(|element| element.focus());
}
