//! The command line of `ninefold-server`.

use std::io::{IsTerminal, Write, stderr, stdout};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Parser, value_parser};
use ninefold_server::{Config, Limits};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

const PORT: u16 = 8199;

/// Serves live games and tournaments of Ninefold, and the page to play them on.
#[derive(Parser)]
#[command(name = "ninefold-server", version)]
struct Args {
    /// The address and port. Port 0 takes any free one [default: 127.0.0.1:8199]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = socket_address)]
    listen: Option<SocketAddr>,
    /// Let other devices on the network connect, and print the address and a QR code
    #[arg(long)]
    lan: bool,
    /// Where games and rooms are kept [default: "server" in your data folder]
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// A built page to serve in the place of its own
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// A domain name to answer to, such as play.example.org. May be repeated
    #[arg(long, value_name = "NAME", value_parser = host_name)]
    host: Vec<String>,
    /// The address of a reverse proxy whose X-Forwarded-For is believed. May be repeated
    #[arg(long, value_name = "ADDRESS")]
    proxy: Vec<IpAddr>,
    /// How many people the limits on one address leave room for
    #[arg(long, value_name = "N", default_value_t = Limits::default().people_per_address)]
    #[arg(value_parser = value_parser!(u32).range(10..=100_000))]
    people_per_address: u32,
    /// How much to log: error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: tracing::Level,
    /// Copy the database to this new file, and exit. The server may be running
    #[arg(long, value_name = "FILE")]
    backup: Option<PathBuf>,
}

#[tokio::main]
async fn main() -> Result<()> {
    ninefold_manuals::write_if_asked::<Args>();
    let args = Args::parse();
    tracing_subscriber::fmt()
        .with_max_level(args.log)
        .with_target(false)
        .with_writer(stderr)
        .init();
    let data = args.data.or_else(|| Some(ninefold_files::data_dir()?.join("server")));
    let data = data.context("you have no data folder, so name one with --data")?;
    if let Some(file) = args.backup {
        return ninefold_server::back_up(&data, file);
    }
    if let Some(site) = &args.site {
        ensure!(site.join("index.html").is_file(), "{} has no index.html", site.display());
    }

    let ip = if args.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let address = args.listen.unwrap_or((ip, PORT).into());
    let is_local = address.ip().is_loopback();
    ensure!(!(args.lan && is_local), "other devices cannot reach {address}, which --lan is for");
    let listener = TcpListener::bind(address).with_context(|| {
        format!("cannot listen on {address}: unless Ninefold runs there already, choose another with --listen")
    })?;
    let addresses = addresses(listener.local_addr()?)?;
    let urls: Vec<_> = addresses.iter().map(|address| format!("http://{address}/")).collect();

    let mut limits = Limits { people_per_address: args.people_per_address, ..Limits::default() };
    // Each connection takes a file descriptor, and a few must be left for the database.
    let descriptors = rlimit::increase_nofile_limit(2 * u64::from(limits.connections))?;
    limits.connections =
        limits.connections.min((descriptors / 8 * 7).try_into().unwrap_or(u32::MAX));
    let lan_url = (args.lan && !addresses[0].ip().is_loopback()).then(|| urls[0].clone());
    let (site, hosts, proxies) = (args.site, args.host, args.proxy);
    let config = Config { data, site, hosts, proxies, lan_url, limits };
    let server = ninefold_server::start(listener, config.clone(), stop_signal()?)?;

    tracing::info!(data = ?config.data, limits.connections, "started");
    let mut greeting = format!("Ninefold is at {} until you press Ctrl+C.\n", urls.join(" and "));
    match &config.lan_url {
        Some(url) => greeting += &qr_code(url)?,
        None if args.lan => greeting += "This computer is on no network.\n",
        None => {}
    }
    // The server is of use even if nobody reads this.
    let _ = stdout().write_all(greeting.as_bytes());
    server.await?;
    tracing::info!("stopped");
    Ok(())
}

fn socket_address(text: &str) -> Result<SocketAddr> {
    text.parse().ok().context("give an IP address and a port, such as 127.0.0.1:8200")
}

fn host_name(text: &str) -> Result<String> {
    let is_name = text.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c));
    ensure!(is_name && !text.is_empty(), "give only the name, with no https:// and no port");
    Ok(text.to_owned())
}

/// The addresses that lead to a listener, the likeliest for a classroom first.
fn addresses(bound: SocketAddr) -> Result<Vec<SocketAddr>> {
    if !bound.ip().is_unspecified() {
        return Ok(vec![bound]);
    }
    let mut interfaces = if_addrs::get_if_addrs()?;
    interfaces.retain(|it| it.ip().is_ipv4() && it.is_oper_up() && !it.is_loopback());
    // A VPN is point-to-point, and containers tend to have a network of 172.16.0.0/12.
    interfaces.sort_by_key(|it| (it.is_p2p(), it.ip().to_string().starts_with("172.")));
    let ips = interfaces.iter().map(if_addrs::Interface::ip).chain([Ipv4Addr::LOCALHOST.into()]);
    Ok(ips.map(|ip| SocketAddr::new(ip, bound.port())).collect())
}

/// It is black on white whatever the terminal's colours are, since some cameras read no other.
fn qr_code(url: &str) -> Result<String> {
    let picture = QrCode::new(url).map_err(anyhow::Error::msg)?.render::<Dense1x2>().build();
    let (paint, reset) =
        if stdout().is_terminal() { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
    Ok(picture.lines().map(|line| format!("{paint}{line}{reset}\n")).collect())
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
