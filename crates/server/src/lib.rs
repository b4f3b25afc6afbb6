//! Live games and tournaments, over HTTP and WebSockets. This library is the program
//! `ninefold-server` without its command line, and is no public API.
//!
//! ```text
//! http  ->  registry  ->  store  ->  game, room  ->  the engine's Referee
//! ```

mod audience;
mod error;
mod game;
mod http;
mod input;
mod limits;
mod player;
mod referee;
mod registry;
mod room;
mod secret;
mod store;

use std::net::{IpAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

pub use limits::Limits;

use crate::limits::Quotas;
use crate::registry::Registry;
use crate::store::Store;

/// How a server is set up.
#[derive(Clone, Debug, Default)]
pub struct Config {
    /// The folder of the database.
    pub data: PathBuf,
    /// The folder of a built page, which takes the place of the one that is built in.
    pub site: Option<PathBuf>,
    /// The domain names that it answers to.
    pub hosts: Vec<String>,
    /// The reverse proxies whose `X-Forwarded-For` it believes.
    pub proxies: Vec<IpAddr>,
    /// The address that other devices on the network reach it by.
    pub lan_url: Option<String>,
    pub limits: Limits,
}

impl Config {
    fn is_proxy(&self, address: IpAddr) -> bool {
        self.proxies.contains(&address.to_canonical())
    }
}

/// Opens the database, and gives the future that serves until `stop` comes or the disk fails. It
/// must be called within a tokio runtime.
pub fn start(
    listener: TcpListener,
    config: Config,
    stop: impl Future<Output = ()>,
) -> Result<impl Future<Output = Result<()>>> {
    let (registry, handle) = Store::open(&config.data)
        .and_then(|store| Registry::new(store, config.limits))
        .with_context(|| format!("cannot use the data in {}", config.data.display()))?;
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener)?;
    let quotas = Quotas::new(config.limits);
    let context = Arc::new(http::Context { config, registry: handle.clone(), quotas });
    Ok(async move {
        let mut running = tokio::task::spawn_blocking(|| registry.run());
        let result = tokio::select! {
            () = http::listen::accept(listener, context) => unreachable!("it accepts for ever"),
            result = &mut running => result,
            () = stop => {
                let _ = handle.ask(Registry::stop).await;
                running.await
            }
        };
        // All is saved. This lets the last answers go out, and the sockets say goodbye.
        tokio::time::sleep(Duration::from_millis(300)).await;
        result?.context("cannot save to the database")
    })
}

/// Copies the database in `data` to a new `file`. A server may be running on it.
pub fn back_up(data: &Path, file: PathBuf) -> Result<()> {
    Store::read_only(data)
        .and_then(|store| store.copy_to(file))
        .with_context(|| format!("cannot back up the data in {}", data.display()))
}
