//! The arena as a real process. Started with `--bot`, this executable is one of the [`bots`].

mod bots;
#[cfg(unix)]
mod builds;
mod damaged;
mod debugging;
mod faults;
mod files;
mod matches;
mod mismatches;
mod openings;
mod output;
mod referee;
mod support;
mod tournaments;
#[cfg_attr(not(feature = "tune"), path = "no_tuning.rs")]
mod tuning;

use libtest_mimic::Arguments;

/// The tests of a module, by name. One that is left out shows as dead code.
macro_rules! trials {
    ($($test:ident),* $(,)?) => {
        vec![$(libtest_mimic::Trial::test(stringify!($test), || {
            $test();
            Ok(())
        })),*]
    };
}

pub(crate) use trials;

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    if let [flag, protocol, behaviour, game] = &arguments[..]
        && flag == "--bot"
    {
        return bots::run(protocol, behaviour, game);
    }
    let trials = [
        #[cfg(unix)]
        builds::trials(),
        damaged::trials(),
        debugging::trials(),
        faults::trials(),
        files::trials(),
        matches::trials(),
        mismatches::trials(),
        openings::trials(),
        output::trials(),
        referee::trials(),
        tournaments::trials(),
        tuning::trials(),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials.into_iter().flatten().collect()).exit();
}
