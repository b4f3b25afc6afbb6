//! The rules, the search and the players, tested through the public API.

/// Runs generic tests, which take the empty board, on every game and rule set.
macro_rules! in_every_game {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use ninefold::{Five, Rules, Ultimate};

            #[test]
            fn five() {
                super::$test(Five::new());
            }

            #[test]
            fn original() {
                super::$test(Ultimate::new(Rules::Original));
            }

            #[test]
            fn standard() {
                super::$test(Ultimate::new(Rules::Standard));
            }

            #[test]
            fn codingame() {
                super::$test(Ultimate::new(Rules::CodinGame));
            }
        }
    )*};
}

#[path = "../../examples/connect_four/game.rs"]
mod connect_four;
#[path = "../../examples/kalah/game.rs"]
mod kalah;
#[path = "../../examples/minimax.rs"]
#[expect(dead_code, reason = "the example's main is not called")]
mod minimax;

mod broken_games;
mod careless;
mod conformance;
mod deals;
mod edited;
mod examples;
mod forced_win;
mod foreign;
mod knowledge;
mod levels;
mod limits;
mod links;
mod matches;
mod notation;
mod openings;
mod outside;
mod reading;
mod records;
mod referee;
mod reference;
mod relations;
mod review;
mod rules;
mod search;
#[cfg(feature = "serde")]
mod serialize;
mod support;
mod trees;
mod uml;
mod wdl;
