//! The parts of a request. Unlike axum's own extractors, these refuse with the API's JSON.

use axum::body::to_bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::StatusCode;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use ninefold::GameId;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::listen::PATIENCE;
use crate::error::{Error, Result};
use crate::secret::{Key, tidy_code};

const MAX_BODY_BYTES: usize = 4096;

/// The body. Its media type is ignored, so that `curl -d` is enough.
pub struct Json<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Json<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Json<T>> {
        let body = timeout(PATIENCE, to_bytes(request.into_body(), MAX_BODY_BYTES)).await;
        let slow = |_| Error::new(StatusCode::REQUEST_TIMEOUT, "limit", "the body came too slowly");
        let body = body.map_err(slow)?.map_err(|_| {
            let why = format_args!("a body has at most {MAX_BODY_BYTES} bytes");
            Error::new(StatusCode::PAYLOAD_TOO_LARGE, "limit", why)
        })?;
        // Some editors and shells begin a file with a byte order mark.
        let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&body);
        serde_json::from_slice(body).map(Json).map_err(Error::invalid)
    }
}

/// The key of the token, if one was sent.
pub struct Bearer(pub Option<Key>);

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Bearer> {
        let header =
            parts.headers.get(AUTHORIZATION).and_then(|it| it.to_str().ok()?.split_once(' '));
        let bearer = header.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        Ok(Bearer(bearer.map(|(_, token)| Key::of(token.trim()))))
    }
}

/// The key of the token, which must be sent.
pub struct Token(pub Key);

impl<S: Sync> FromRequestParts<S> for Token {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Token> {
        Bearer::from_request_parts(parts, state).await?.0.map(Token).ok_or_else(|| {
            let why = "this needs the header Authorization: Bearer TOKEN";
            Error::new(StatusCode::UNAUTHORIZED, "forbidden", why)
        })
    }
}

/// The game in the path.
pub struct Id(pub GameId);

impl<S: Send + Sync> FromRequestParts<S> for Id {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Id> {
        let id = Path::from_request_parts(parts, state).await;
        id.map(|Path(id)| Id(id)).map_err(|_| Error::not_found("game"))
    }
}

/// The room in the path.
pub struct Code(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Code {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Code> {
        let code = Path::<String>::from_request_parts(parts, state).await;
        code.map(|code| Code(tidy_code(&code))).map_err(|_| Error::not_found("room"))
    }
}
