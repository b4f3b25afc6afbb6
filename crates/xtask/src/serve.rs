//! A static server on loopback.
//!
//! `ninefold-server` serves the page too, but building its database takes a C compiler.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, ResponseBox, Server};

/// That of the links which the window and the command write.
pub const PORT: u16 = 8199;

pub fn bind(port: u16) -> Result<Server> {
    Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        anyhow!("cannot serve on port {port}: {error}. Choose another with --port.")
    })
}

pub fn run(server: &Server, site: &Path) {
    for request in server.incoming_requests() {
        let missing = || Response::from_string("Not found").with_status_code(404).boxed();
        let response = file(site, request.url()).unwrap_or_else(missing);
        // A browser may go away at any time.
        let _ = request.respond(response);
    }
}

fn file(site: &Path, url: &str) -> Option<ResponseBox> {
    let path = match url.split('?').next()?.strip_prefix('/')? {
        "" => Path::new("index.html"),
        path => Path::new(path),
    };
    let is_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
    let path = Some(site.join(path)).filter(|path| is_inside && path.is_file())?;
    let media_type = match path.extension()?.to_str()? {
        "html" => "text/html",
        "css" => "text/css",
        "js" => "text/javascript",
        "json" => "application/json",
        "wasm" => "application/wasm",
        "png" => "image/png",
        "woff2" => "font/woff2",
        _ => "text/plain; charset=utf-8",
    };
    let header = Header::from_bytes("Content-Type", media_type).ok()?;
    Some(Response::from_file(File::open(path).ok()?).with_header(header).boxed())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use ninefold_app::defaults::LINK_BASE;

    use super::{PORT, file};

    #[test]
    fn links_lead_to_this_server() {
        assert_eq!(LINK_BASE, format!("http://127.0.0.1:{PORT}/"));
    }

    #[test]
    fn only_the_files_of_the_site_are_served() {
        let folder = tempfile::tempdir().unwrap();
        let site = folder.path().join("site");
        fs::create_dir(&site).unwrap();
        for path in ["site/index.html", "site/a.wasm", "outside.txt"] {
            fs::write(folder.path().join(path), "").unwrap();
        }
        let media_type = |url: &str| Some(file(&site, url)?.headers()[0].value.to_string());
        assert_eq!(media_type("/?a").as_deref(), Some("text/html"));
        assert_eq!(media_type("/a.wasm?1").as_deref(), Some("application/wasm"));
        let absolute = format!("/{}", folder.path().join("outside.txt").display());
        for url in ["/b.wasm", "/../outside.txt", &absolute] {
            assert_eq!(media_type(url), None, "{url}");
        }
    }
}
