//! Checking what people choose and type.

use std::time::Duration;

use ninefold::{Grid, Name, Rules, TimeControl, for_game};
use ninefold_wire::{ClockSetup, Setup};

use crate::error::{Error, Result};

/// The name without the spaces around it, if it is fit to stand among other text.
pub fn name(typed: &str) -> Result<String> {
    let name: Name = typed.trim().parse().map_err(Error::invalid)?;
    if name.to_string() != name.as_str() {
        return Err(Error::invalid("a name cannot hold characters that break or reorder a line")
            .because("bad_name"));
    }
    Ok(name.to_string())
}

/// The same setup, with the rules that will be played.
pub fn setup(setup: Setup) -> Result<Setup> {
    if setup.clock.is_some_and(|clock| time_control(clock).is_none()) {
        return Err(Error::invalid(
            "initial_ms is from 1000 to 86400000, and increment_ms from 0 to 86400000",
        ));
    }
    let rules = setup.rules.unwrap_or(Rules::Standard);
    Ok(Setup { rules: for_game!(setup.game, G => G::empty(rules).rule_set()), ..setup })
}

pub fn time_control(clock: ClockSetup) -> Option<TimeControl> {
    let [initial, increment] = [clock.initial_ms, clock.increment_ms].map(Duration::from_millis);
    TimeControl::new(initial, increment).ok().filter(|_| initial.as_secs() > 0)
}
