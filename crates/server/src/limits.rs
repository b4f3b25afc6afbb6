//! The server's limits, and what each address has used of its share.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::error::{Error, Result};

// An address has these for each person who may be behind it.
const CONNECTIONS_PER_PERSON: u32 = 10;
const REQUESTS_PER_PERSON_AND_SECOND: u32 = 10;
const CREATIONS_PER_PERSON_AND_HOUR: u32 = 20;
pub const OPEN_GAMES_PER_PERSON: u32 = 5;

/// For how long an address can save up requests.
const BURST: Duration = Duration::from_secs(5);
const HOUR: Duration = Duration::from_hours(1);

/// The limits that can be set.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// How many people may share an address. Every limit on an address is a multiple of it.
    pub people_per_address: u32,
    /// Connections in all, WebSockets included.
    pub connections: u32,
    /// Games that wait for a player or have a clock.
    pub open_games: usize,
    /// Rooms in all.
    pub rooms: u32,
    /// How long a game waits for its second player, and one with clocks for each first move.
    pub expiry: Duration,
    /// How long a player must be gone before the other can claim the game.
    pub absence: Duration,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            people_per_address: 100,
            connections: 10_000,
            open_games: 20_000,
            rooms: 10_000,
            expiry: Duration::from_hours(72),
            absence: Duration::from_secs(30),
        }
    }
}

/// Who a limit applies to: an IPv4 address, or an IPv6 network, since one device has a whole /64.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Client {
        Client(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// Counts what each address uses.
#[derive(Clone)]
pub struct Quotas {
    limits: Limits,
    ledger: Arc<Mutex<Ledger>>,
}

#[derive(Default)]
struct Ledger {
    connections: u32,
    clients: HashMap<Client, Usage>,
}

/// Each rate is a token bucket, kept as the time when it will be full again.
struct Usage {
    connections: u32,
    requests: Instant,
    creations: Instant,
}

/// Counts as a connection until it is dropped.
pub struct Permit(Quotas, Option<Client>);

impl Quotas {
    pub fn new(limits: Limits) -> Quotas {
        Quotas { limits, ledger: Arc::default() }
    }

    /// `client` is `None` for a proxy, which counts only against the total.
    pub fn connect(&self, client: Option<Client>) -> Result<Permit> {
        let mut ledger = self.lock();
        if ledger.connections >= self.limits.connections {
            return Err(Error::limit("the server has too many connections").because("server_full"));
        }
        if let Some(usage) = client.map(|client| ledger.usage(client)) {
            if usage.connections >= CONNECTIONS_PER_PERSON * self.limits.people_per_address {
                return Err(Error::limit("this address has too many connections"));
            }
            usage.connections += 1;
        }
        ledger.connections += 1;
        Ok(Permit(self.clone(), client))
    }

    pub fn request(&self, client: Client) -> Result<()> {
        let rate = REQUESTS_PER_PERSON_AND_SECOND * self.limits.people_per_address;
        let cost = Duration::from_secs(1) / rate;
        spend(&mut self.lock().usage(client).requests, cost, BURST, "requests")
    }

    /// For what fills the disk or takes long. A game's `weight` is 1.
    pub fn create(&self, client: Client, weight: u32) -> Result<()> {
        let cost = HOUR * weight / (CREATIONS_PER_PERSON_AND_HOUR * self.limits.people_per_address);
        spend(&mut self.lock().usage(client).creations, cost, HOUR, "new games, rooms or exports")
    }

    /// Forgets the addresses that have all of their share again.
    pub fn prune(&self) {
        let now = Instant::now();
        self.lock()
            .clients
            .retain(|_, it| it.connections > 0 || it.requests.max(it.creations) > now);
    }

    fn lock(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Ledger {
    fn usage(&mut self, client: Client) -> &mut Usage {
        let now = Instant::now();
        self.clients.entry(client).or_insert(Usage {
            connections: 0,
            requests: now,
            creations: now,
        })
    }
}

fn spend(full_at: &mut Instant, cost: Duration, capacity: Duration, what: &str) -> Result<()> {
    let now = Instant::now();
    let later = now.max(*full_at) + cost;
    if later > now + capacity {
        return Err(Error::limit(format_args!(
            "too many {what} from this address: try again later"
        )));
    }
    *full_at = later;
    Ok(())
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut ledger = self.0.lock();
        ledger.connections -= 1;
        if let Some(client) = self.1 {
            ledger.usage(client).connections -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_of_requests_ends_for_its_address_alone() {
        let quotas = Quotas::new(Limits::default());
        let [busy, quiet] = [1, 2].map(|last| Client::from(IpAddr::from([192, 0, 2, last])));
        let allowed = (0..1_000_000).position(|_| quotas.request(busy).is_err());
        assert!(allowed.is_some_and(|count| count >= 5000), "{allowed:?}");
        assert!(quotas.request(quiet).is_ok());
    }
}
