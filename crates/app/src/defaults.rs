//! What every front end assumes until it is told otherwise.

/// Where links lead: the page as `cargo xtask serve` serves it.
pub const LINK_BASE: &str = "http://127.0.0.1:8199/";
