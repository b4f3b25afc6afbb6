//! The browser as the app's host: it does what the app's effects ask.

mod clipboard;
pub mod files;
mod history;
mod lane;
mod network;
mod site;
mod sound;
mod storage;

use std::rc::Rc;
use std::time::Duration;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Date, Math};
use ninefold_app::view::Address;
use ninefold_app::words::Languages;
use ninefold_app::{Effect, Event, Launch};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use self::history::History;
use self::lane::Lane;
use self::network::Sockets;
pub use self::site::Site;
use self::sound::Speaker;
use crate::{document, window};

pub struct Host {
    /// Where all that comes back is sent.
    send: Callback<Event>,
    site: Site,
    lanes: [Rc<Lane>; 2],
    history: History,
    sockets: Sockets,
    speaker: Speaker,
    alarm: Option<Timeout>,
    _listeners: [EventListener; 3],
}

impl Host {
    pub fn new(send: Callback<Event>, site: &Site) -> Host {
        storage::listen(site, send.clone());
        let (wake, tell) = (send.clone(), send.clone());
        let tell_of_sight =
            move || tell.emit(Event::MayPonder(!document().hidden() && lane::shares_memory()));
        tell_of_sight();
        Host {
            site: site.clone(),
            lanes: [(); 2].map(|()| Lane::new(site, send.clone())),
            history: History::default(),
            sockets: Sockets::default(),
            speaker: Speaker::default(),
            alarm: None,
            _listeners: [
                history::listen(send.clone()),
                // The app gets a last chance to store what it could not.
                EventListener::new(&window(), "pagehide", move |_| wake.emit(Event::Woke)),
                EventListener::new(&document(), "visibilitychange", move |_| tell_of_sight()),
            ],
            send,
        }
    }

    pub fn launch(&self) -> Launch {
        let bits = || (Math::random() * 2_f64.powi(32)) as u64;
        let [seed, random] = [(); 2].map(|()| bits() << 32 | bits());
        let storage = Some(Box::new(self.site.texts()) as _);
        Launch {
            storage,
            state: history::state(),
            random,
            seed,
            address: history::base(),
            languages: Languages::preferring(
                window().navigator().languages().iter().filter_map(|tag| tag.as_string()),
            ),
            has_server: self.site.has_server(),
        }
    }

    /// How the person came to the page, unless it was by its bare address.
    pub fn arrival(&self) -> Option<Event> {
        Some(history::arrival())
            .filter(|it| !matches!(it, Event::Followed(link) if link.is_empty()))
    }

    pub fn run(&mut self, effect: Effect) {
        let send = self.send.clone();
        match effect {
            Effect::Start(job, request) => self.lanes[job.lane as usize].start(job, &request),
            Effect::Cancel(job) => self.lanes[job.lane as usize].cancel(),
            Effect::WakeAfter(delay) => {
                // Rounded up, since the app would take no notice of an early call.
                let milliseconds = (delay.as_millis() + 1).min(i32::MAX as u128) as u32;
                self.alarm = Some(Timeout::new(milliseconds, move || send.emit(Event::Woke)));
            }
            Effect::Copy(text) => clipboard::copy(text, send),
            Effect::AskClipboard => clipboard::ask(send),
            Effect::Open => files::choose(),
            Effect::Save(path, text) => files::download(path, &text, &send),
            Effect::Fetch(name) => {
                let site = self.site.clone();
                spawn_local(async move {
                    let bytes = site.download(&name).await.map(|bytes| bytes.to_vec());
                    send.emit(Event::Fetched(name, bytes));
                });
            }
            Effect::Sound(sound) => _ = self.speaker.play(sound),
            Effect::Network(effect) => self.sockets.run(effect, send),
        }
    }

    pub fn show_address(&mut self, address: &Address) {
        self.history.show(address);
    }
}

/// The time since the Unix epoch.
pub fn now() -> Duration {
    Duration::from_millis(Date::now() as u64)
}

/// The message of something that JavaScript threw.
fn cause(error: &JsValue) -> String {
    error.unchecked_ref::<js_sys::Error>().message().as_string().unwrap_or_default()
}
