//! What every request must pass, and the headers of every response.

use std::net::IpAddr;

use axum::extract::{Extension, Request};
use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::App;
use super::listen::Peer;
use crate::Config;
use crate::error::{Error, Result};
use crate::limits::Client;

const HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", "frame-ancestors 'none'"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    // These two let the page share memory with its workers from the first visit on.
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-embedder-policy", "require-corp"),
];

pub async fn check(
    app: App,
    Extension(Peer(peer)): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let is_api = request.uri().path().starts_with("/api/");
    let client = Client::from(sender(&app.config, peer, request.headers()));
    request.extensions_mut().insert(client);
    let admitted = check_site(&app.config, request.headers())
        .and_then(|()| if is_api { app.quotas.request(client) } else { Ok(()) });
    let mut response = match admitted {
        Ok(()) => next.run(request).await,
        Err(error) => {
            tracing::debug!(%peer, why = ?error.failure.error, "request refused");
            error.into_response()
        }
    };
    let caching = ("cache-control", if is_api { "no-store" } else { "no-cache" });
    for (name, value) in HEADERS.into_iter().chain([caching]) {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Each proxy appends the address that it heard from. What stands before the last address that is
/// not a proxy's was written by the client, and may be false.
fn sender(config: &Config, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let hops = hops.map_while(|hop| str::from_utf8(hop).ok()?.trim().parse().ok());
    std::iter::once(peer).chain(hops).find(|&hop| !config.is_proxy(hop)).unwrap_or(peer)
}

/// Keeps other sites' pages from using a visitor's browser to reach this server.
fn check_site(config: &Config, headers: &HeaderMap) -> Result<()> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let is_listed =
        |host: &Authority| config.hosts.iter().any(|it| it.eq_ignore_ascii_case(host.host()));
    // Anyone can point a name of theirs at this computer, which is DNS rebinding. Nobody can do so
    // with an address, or with a name that only the local network resolves.
    let is_ours = |host: Authority| {
        let name = host.host().trim_matches(['[', ']']).to_ascii_lowercase();
        name.parse::<IpAddr>().is_ok()
            || name == "localhost"
            || name.ends_with(".local")
            || is_listed(&host)
    };
    if text(HOST).is_some_and(|host| !host.parse().is_ok_and(is_ours)) {
        return Err(Error::forbidden("the server answers to this name only if --host lists it")
            .because("unknown_host"));
    }
    let is_same_site = |origin: &str| {
        let origin = origin.split_once("://").and_then(|(_, host)| host.parse::<Authority>().ok());
        origin.is_some_and(|origin| {
            text(HOST).is_some_and(|host| origin == host) || is_listed(&origin)
        })
    };
    if !text(ORIGIN).is_none_or(is_same_site) {
        return Err(Error::forbidden("pages of other sites cannot use this server"));
    }
    Ok(())
}
