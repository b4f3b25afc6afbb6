//! Each test starts a server of its own on a free loopback port, and uses it as a client does.

mod clocks;
mod games;
mod guards;
mod program;
mod rooms;
mod support;
