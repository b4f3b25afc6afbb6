//! Why a request is refused.

use std::fmt::Display;

use axum::http::StatusCode;
use ninefold::Refusal;
use ninefold_wire::Failure;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub struct Error {
    pub status: StatusCode,
    pub failure: Failure,
}

impl Error {
    pub fn new(status: StatusCode, code: &str, why: impl Display) -> Error {
        let failure = Failure { code: code.to_owned(), cause: None, error: why.to_string() };
        Error { status, failure }
    }

    /// Tells it from the others of its code, for a client that has its own words.
    pub fn because(mut self, cause: &str) -> Error {
        self.failure.cause = Some(cause.to_owned());
        self
    }

    /// The request can never be right.
    pub fn invalid(why: impl Display) -> Error {
        Error::new(StatusCode::BAD_REQUEST, "invalid", why)
    }

    pub fn forbidden(why: impl Display) -> Error {
        Error::new(StatusCode::FORBIDDEN, "forbidden", why)
    }

    pub fn not_found(what: &str) -> Error {
        let thing = what.split([' ', ',']).next().unwrap_or(what);
        Error::new(StatusCode::NOT_FOUND, "not_found", format_args!("there is no such {what}"))
            .because(&format!("no_{thing}"))
    }

    /// The request does not fit the state of its game or room.
    pub fn conflict(code: &str, why: impl Display) -> Error {
        Error::new(StatusCode::CONFLICT, code, why)
    }

    pub fn not_now(why: impl Display) -> Error {
        Error::conflict("not_now", why)
    }

    pub fn limit(why: impl Display) -> Error {
        Error::new(StatusCode::TOO_MANY_REQUESTS, "limit", why)
    }

    pub fn stopping() -> Error {
        Error::new(StatusCode::SERVICE_UNAVAILABLE, "stopping", "the server is stopping")
    }

    /// A fault of the server's own. The cause goes to the log, and not to the client.
    pub fn internal(cause: impl Display) -> Error {
        tracing::error!(cause = ?format!("{cause:#}"), "a request failed");
        Error::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", "the server failed: see its log")
    }
}

impl From<anyhow::Error> for Error {
    fn from(cause: anyhow::Error) -> Error {
        Error::internal(cause)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        match refusal {
            Refusal::Illegal(why) => Error::conflict("illegal", why),
            Refusal::GameOver => Error::conflict("game_over", refusal),
            Refusal::OutOfTurn(_) => Error::not_now(refusal).because("out_of_turn"),
            Refusal::NoOffer => Error::not_now(refusal).because("no_offer"),
            Refusal::NothingToTakeBack => Error::not_now(refusal).because("no_move"),
            _ => Error::not_now(refusal),
        }
    }
}
