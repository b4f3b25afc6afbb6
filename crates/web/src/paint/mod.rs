//! From the app's view to HTML. The style sheets decide where things go and how they look.

mod board;
mod controls;
mod graph;
mod items;
mod online;
mod openings;
mod overlays;
mod signs;
mod start;
mod table;
mod toolbar;

use ninefold::Side;
use ninefold_app::look::{DARK, LIGHT};
use ninefold_app::view::{Screen, Tone, View};
use ninefold_app::{Action, Theme, tr};
pub use overlays::drop_target;
use web_sys::{Element, Event, MediaQueryList, MouseEvent};
use yew::{Callback, Html, classes, html};

use crate::page::Message;
use crate::{document, find, input, window};

/// Makes HTML whose controls send messages to the page.
#[derive(Clone, Copy)]
pub struct Painter<'a> {
    send: &'a Callback<Message>,
    /// Keeps a dialog's radio buttons apart from those of the same name below it.
    layer: &'static str,
}

impl<'a> Painter<'a> {
    pub fn new(send: &'a Callback<Message>) -> Painter<'a> {
        Painter { send, layer: "screen" }
    }

    pub fn view(self, view: &View) -> Html {
        let (kind, screen) = match &view.screen {
            Screen::Start(start) => ("start", self.start(start)),
            Screen::Options(options) => ("setup", self.options(options)),
            Screen::Table(table) => ("table", self.table(table)),
            Screen::List(items) => ("list", self.column(items)),
            Screen::Columns(columns) => ("list columns", self.columns(columns)),
        };
        // An open dialog hides all else from screen readers, so it takes the notice in.
        let notice = |is_here| self.notice(view.notice.as_ref().filter(|_| is_here));
        let above = Painter { layer: "dialog", ..self };
        html! {<>
            <div class={classes!("page", kind)}>
                { self.toolbar(&view.toolbar) }
                <>{ html! { <main key={kind}>{ screen }</main> } }</>
            </div>
            { notice(view.dialog.is_none()) }
            { above.dialog(view.dialog.as_ref(), notice(view.dialog.is_some())) }
        </>}
    }

    /// A listener that sends `action`.
    fn does(self, action: &Action) -> Callback<MouseEvent> {
        let action = action.clone();
        self.listener(move |event: MouseEvent| Some(asking(action.clone(), &event)))
    }

    /// A listener that sends what `read` makes of an event.
    fn listener<E: 'static>(self, read: impl Fn(E) -> Option<Message> + 'static) -> Callback<E> {
        let send = self.send.clone();
        Callback::from(move |event| read(event).into_iter().for_each(|it| send.emit(it)))
    }
}

/// The message for an action that `event` asks for.
fn asking(action: Action, event: &Event) -> Message {
    Message::App(input::asked(action, input::click(event)))
}

/// Whether the system's theme is dark, as a query that can be listened to.
pub fn dark_system() -> Option<MediaQueryList> {
    window().match_media("(prefers-color-scheme: dark)").ok()?
}

/// The theme that is shown.
pub fn theme(view: &View) -> Theme {
    let is_dark = || dark_system().is_some_and(|query| query.matches());
    view.theme.unwrap_or_else(|| if is_dark() { Theme::Dark } else { Theme::Light })
}

/// Sets what lies outside the body: the tab's title, the theme, and the colour of a phone's bars.
pub fn head(view: &View) {
    let title = match view.toolbar.title.as_str() {
        "" => tr!("ninefold"),
        title => tr!("tab-title", title),
    };
    if document().title() != title {
        document().set_title(&title);
    }
    let (name, palette) =
        if theme(view) == Theme::Dark { ("dark", DARK) } else { ("light", LIGHT) };
    set("html", "data-theme", name);
    set("html", "lang", ninefold_app::words::language().tag);
    set("meta[name=description]", "content", &tr!("page-description"));
    set("html", "data-motion", if view.is_still { "none" } else { "auto" });
    set("meta[name=theme-color]", "content", &format!("#{:06x}", palette.backdrop));
}

fn set(selector: &str, attribute: &str, value: &str) {
    let element = find::<Element>(selector);
    let stale = element.filter(|it| it.get_attribute(attribute).as_deref() != Some(value));
    let _ = stale.map(|element| element.set_attribute(attribute, value));
}

/// The class that gives an element a side's colours.
fn side_class(side: Side) -> &'static str {
    ["x", "o"][side as usize]
}

/// The class that gives an element a tone's colour.
fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Muted => "muted",
        Tone::Good => "good",
        Tone::Doubtful => "doubtful",
        Tone::Poor => "poor",
        Tone::Bad => "bad",
    }
}

/// A piece of text with a class. It is one function so that its code is shipped once.
fn span(class: &'static str, text: &str) -> Html {
    html! { <span {class}>{ text }</span> }
}

/// Text that the style sheet draws, in a control whose label says it in other words.
fn drawn(class: &'static str, text: &str) -> Html {
    html! { <span {class} data-text={text.to_owned()}/> }
}

/// Words for screen readers, and what the eye gets in their place.
fn labelled(class: yew::Classes, label: &str, shown: Html) -> Html {
    html! { <div {class} role="img" aria-label={label.to_owned()}>{ shown }</div> }
}
