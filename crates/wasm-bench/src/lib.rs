//! Searches of a fixed number of nodes, which must come out alike on every processor.
//!
//! `compare.mjs` runs them natively and in WebAssembly. `.ci/targets wasm` builds both and runs it.

use std::fmt::Write;
use std::time::Duration;

use ninefold::{Engine, Five, Grid, Limits, Network, Rules, Ultimate};

/// A line for each of four games that the engine plays against itself with `nodes` for each move.
///
/// Tabs part the game's name, its nodes, its seconds, and what each of its searches found.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn games(nodes: u32) -> String {
    let limits = Limits::new().nodes(nodes.into());
    // Without the forced win, which would leave X nothing to search under `original`.
    let ultimate = |&rules: &Rules| {
        game(rules.name(), Ultimate::new(rules), Engine::new(Network::new()), &limits)
    };
    let five = game("five", Five::new(), Five::engine(), &limits);
    Rules::ALL.iter().map(ultimate).chain([five]).collect()
}

/// The game is played twice. The first time compiles the hot code and works out the network's rows.
fn game<G: Grid>(name: &str, start: G, mut engine: Engine<G>, limits: &Limits) -> String {
    play(name, start, &mut engine, limits);
    engine.clear();
    play(name, start, &mut engine, limits)
}

fn play<G: Grid>(name: &str, mut position: G, engine: &mut Engine<G>, limits: &Limits) -> String {
    let (mut nodes, mut time, mut found) = (0, Duration::ZERO, String::new());
    while let Some(analysis) = engine.search(&position, limits, |_| {}) {
        let (mv, score, depth) = (analysis.best_move(), analysis.score(), analysis.depth());
        write!(found, "\t{mv} {score:?}, depth {depth}, {} nodes", analysis.nodes())
            .expect("a string takes any text");
        nodes += analysis.nodes();
        time += analysis.elapsed();
        position = position.play_unchecked(mv);
    }
    format!("{name}\t{nodes}\t{}{found}\n", time.as_secs_f64())
}
