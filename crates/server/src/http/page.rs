//! The page's files: those of a folder, or those that are built in.

use std::path::Path;

use axum::Router;
use axum::handler::HandlerWithoutStateExt;
use axum::http::header::CONTENT_TYPE;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use include_dir::Dir;
use tower_http::services::ServeDir;

use crate::error::Error;

/// What `cargo xtask site` had built when this program was compiled.
static BUILT_IN: Option<Dir> = cfg_select! {
    feature = "page" => Some(include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../target/site")),
    _ => None,
};

pub fn router(folder: Option<&Path>) -> Router {
    match (folder, &BUILT_IN) {
        (Some(folder), _) => {
            let missing = (async || Error::not_found("file")).into_service();
            Router::new().fallback_service(ServeDir::new(folder).fallback(missing))
        }
        (None, Some(site)) => Router::new().fallback(get(async |uri: Uri| file(site, uri.path()))),
        (None, None) => Router::new().fallback(async || {
            let hint =
                "This server has only its API. `cargo xtask live` starts it with the page.\n";
            (StatusCode::NOT_FOUND, hint)
        }),
    }
}

fn file(site: &'static Dir, path: &str) -> Response {
    let name = path.strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    let Some(file) = site.get_file(name) else { return Error::not_found("file").into_response() };
    let media_type = mime_guess::from_path(name).first_or_octet_stream();
    ([(CONTENT_TYPE, media_type.as_ref())], file.contents()).into_response()
}
