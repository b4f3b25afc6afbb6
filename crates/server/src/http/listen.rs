//! Taking connections. `axum::serve` would neither count them nor drop one that stays silent.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::http::Request;
use axum::response::IntoResponse;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::time::{interval, sleep, timeout};

use super::{Context, router};
use crate::error::Error;

/// How long a client may take to send a body or a hello, or to take a message.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// How long a connection may go without a whole request head.
const IDLE: Duration = Duration::from_secs(30);
const MAX_HEAD_BYTES: usize = 32 * 1024;

/// The address at the other end of a request's connection.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

pub async fn accept(listener: TcpListener, context: Arc<Context>) {
    let routes = TowerToHyperService::new(router(context.clone()));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE).max_buf_size(MAX_HEAD_BYTES);
    let mut pruning = interval(Duration::from_mins(1));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = pruning.tick() => {
                context.quotas.prune();
                continue;
            }
        };
        let (stream, peer) = match accepted {
            Ok((stream, peer)) => (stream, peer.ip()),
            Err(cause) => {
                tracing::warn!(%cause, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let _ = stream.set_nodelay(true);
        let (stream, routes) = (TokioIo::new(stream), routes.clone());
        match context.quotas.connect((!context.config.is_proxy(peer)).then(|| peer.into())) {
            Ok(permit) => {
                let serve = service_fn(move |mut request: Request<_>| {
                    request.extensions_mut().insert(Peer(peer));
                    routes.call(request)
                });
                let connection = http.serve_connection(stream, serve).with_upgrades();
                tokio::spawn(async move { (connection.await, drop(permit)) });
            }
            Err(Error { failure, .. }) => {
                let refuse = service_fn(move |_| {
                    let refusal = Error::limit(&failure.error).into_response();
                    std::future::ready(Ok::<_, std::convert::Infallible>(refusal))
                });
                let connection = http.clone().keep_alive(false).serve_connection(stream, refuse);
                tokio::spawn(timeout(Duration::from_secs(1), connection));
            }
        }
    }
}
