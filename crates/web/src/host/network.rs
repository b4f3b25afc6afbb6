//! Requests and WebSockets to the server that the page came from.

use std::collections::BTreeMap;

use gloo_events::EventListener;
use gloo_net::http::Request;
use ninefold_app::{Event, Network, Received};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AbortSignal, MessageEvent, Url, WebSocket};
use yew::Callback;

use super::history;

const REQUEST_MILLISECONDS: u32 = 30_000;

/// The open sockets, by their ids.
#[derive(Default)]
pub struct Sockets(BTreeMap<u64, (WebSocket, [EventListener; 3])>);

impl Sockets {
    pub fn run(&mut self, effect: Network, send: Callback<Event>) {
        match effect {
            Network::Request { id, path, token, body } => spawn_local(async move {
                let received = fetch(&path, token, body).await.unwrap_or(Received::Lost);
                send.emit(Event::Received(id, received));
            }),
            Network::Connect { id, path, hello } => {
                // If none can be made, the app tries again when it has heard nothing for a while.
                let send = send.reform(move |received| Event::Received(id, received));
                self.0.extend(connect(&path, hello, send).map(|socket| (id, socket)));
            }
            Network::Disconnect(id) => {
                let Some((socket, listeners)) = self.0.remove(&id) else { return };
                let _ = socket.close();
                // One of them may be what is running now.
                spawn_local(async move { drop(listeners) });
            }
        }
    }
}

async fn fetch(path: &str, token: Option<String>, body: Option<String>) -> Option<Received> {
    let mut request = if body.is_some() { Request::post(path) } else { Request::get(path) };
    request = request.abort_signal(Some(&AbortSignal::timeout_with_u32(REQUEST_MILLISECONDS)));
    if let Some(token) = token {
        request = request.header("Authorization", &format!("Bearer {token}"));
    }
    let request = match body {
        Some(body) => request.header("Content-Type", "application/json").body(body),
        None => request.build(),
    };
    let response = request.ok()?.send().await.ok()?;
    // As bytes, since reading it as text would drop the mark by which a spreadsheet knows UTF-8.
    let text = String::from_utf8(response.binary().await.ok()?).ok()?;
    Some(Received::Response(response.status(), text))
}

fn connect(
    path: &str,
    hello: String,
    send: Callback<Received>,
) -> Option<(WebSocket, [EventListener; 3])> {
    let url = Url::new_with_base(path, &history::base()?).ok()?.href();
    let socket = WebSocket::new(&url.replacen("http", "ws", 1)).ok()?;
    let (opened, closed) = (socket.clone(), send.clone());
    let listeners = [
        EventListener::new(&socket, "open", move |_| drop(opened.send_with_str(&hello))),
        EventListener::new(&socket, "message", move |event| {
            let text = event.unchecked_ref::<MessageEvent>().data().as_string();
            send.emit(Received::Message(text.unwrap_or_default()));
        }),
        EventListener::new(&socket, "close", move |_| closed.emit(Received::Lost)),
    ];
    Some((socket, listeners))
}
