//! The loop: input goes to the app, its effects to the browser, and its view to the page.

use gloo_events::EventListener;
use ninefold_app::view::View;
use ninefold_app::{Action, App, Click, Event};
use web_sys::KeyboardEvent;
use yew::{Component, Context, Html, Properties, html};

use crate::focus::Focus;
use crate::host::{Host, Site, files, now};
use crate::input;
use crate::input::pointer::{Gesture, Pointer};
use crate::paint::{self, Painter};

pub struct Page {
    app: App,
    view: View,
    host: Host,
    pointer: Pointer,
    focus: Focus,
    /// Whether a file is being dragged over the page.
    dragging: bool,
    _listeners: Vec<EventListener>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub site: Site,
}

pub enum Message {
    App(Event),
    Board(Gesture, Option<Click>),
    /// It is handled before the browser acts on the key, which can thus be prevented.
    Key(KeyboardEvent),
    Dragging(bool),
    /// The system's theme has changed.
    Repaint,
}

impl From<Action> for Message {
    fn from(action: Action) -> Message {
        Message::App(action.into())
    }
}

impl Component for Page {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Page>) -> Page {
        let send = context.link().callback(|message: Message| message);
        let mut host = Host::new(send.reform(Message::App), &context.props().site);
        let (mut app, mut effects) = App::new(host.launch(), now());
        if let Some(arrival) = host.arrival() {
            effects.extend(app.update(arrival, now()));
        }
        effects.into_iter().for_each(|effect| host.run(effect));
        Page {
            view: app.view(),
            app,
            host,
            pointer: Pointer::default(),
            focus: Focus::default(),
            dragging: false,
            _listeners: input::listen(&send),
        }
    }

    fn update(&mut self, _: &Context<Page>, message: Message) -> bool {
        let (pointed, was_starting) = (self.pointer.pointed(), self.app.is_starting());
        self.focus.note();
        let event = match message {
            Message::App(event) => Some(input::bounded(event)),
            Message::Board(gesture, click) => {
                self.pointer.follow(gesture).map(|it| input::asked(Action::Choose(it), click))
            }
            Message::Key(key) => self.press(&key).map(Event::Did),
            Message::Dragging(on) => return std::mem::replace(&mut self.dragging, on) != on,
            Message::Repaint => return true,
        };
        let is_click = matches!(event, Some(Event::Clicked(..)));
        if is_click
            || matches!(event, Some(Event::Did(_) | Event::Followed(_) | Event::Returned(..)))
        {
            self.pointer.forget_touch();
        }
        let point = Some(self.pointer.pointed()).filter(|&now| now != pointed);
        for event in point.map(|cell| Action::Point(cell).into()).into_iter().chain(event) {
            self.app.update(event, now()).into_iter().for_each(|effect| self.host.run(effect));
        }
        if self.app.is_starting() {
            return false;
        }
        let last = std::mem::replace(&mut self.view, self.app.view());
        self.host.show_address(&self.view.address);
        if self.view.screen.board().is_none() {
            // A board that is taken away reports no leaving.
            self.pointer = Pointer::default();
        }
        // A radio button checks itself, even at a click that does not count.
        was_starting || last != self.view || is_click || self.focus.wants_cursor
    }

    fn view(&self, context: &Context<Page>) -> Html {
        if self.app.is_starting() {
            return html! { <main class="splash"><h1>{ "Ninefold" }</h1></main> };
        }
        let send = context.link().callback(|message: Message| message);
        html! {<>
            { Painter::new(&send).view(&self.view) }
            { self.dragging.then(paint::drop_target) }
            { files::chooser(send.reform(Message::App)) }
        </>}
    }

    fn rendered(&mut self, _: &Context<Page>, is_first: bool) {
        if self.app.is_starting() {
            return;
        }
        if is_first {
            self.host.show_address(&self.view.address);
        }
        paint::head(&self.view);
        self.focus.settle(&self.view);
    }
}

impl Page {
    fn press(&mut self, key: &KeyboardEvent) -> Option<Action> {
        let action = input::key_action(key, &self.view, paint::theme(&self.view))?;
        key.prevent_default();
        self.focus.wants_cursor = matches!(action, Action::Steer(..) | Action::Digit(_));
        Some(action)
    }
}
