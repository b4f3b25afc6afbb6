//! Searches of a fixed number of nodes, which must come out alike on every processor.
//!
//! `compare.mjs` runs them natively and in WebAssembly. `.ci/targets wasm` builds both and runs it.

use std::fmt::Write;

use ninefold::{Engine, Game, Grid, Limits, Rules, Ultimate, UltimateMove};

/// A line for each rule set, on a game that the engine plays against itself with `nodes` a move.
///
/// Tabs part the rules, the game's nodes, its seconds of CPU time, and what each of its searches found.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn games(nodes: u32) -> String {
    let limits = Limits::new().nodes(nodes.into());
    let game = |&rules| {
        // The first time compiles the hot code, and works out the network's rows.
        play(rules, Ultimate::engine(), &limits);
        play(rules, Ultimate::engine(), &limits)
    };
    Rules::ALL.iter().map(game).collect()
}

fn play(rules: Rules, mut engine: Engine<Ultimate>, limits: &Limits) -> String {
    // This leaves the forced win, with which X would have nothing to search under `original`.
    let corner = UltimateMove::new(0, 0).expect("a square");
    let mut position = Ultimate::new(rules).play_unchecked(corner);
    // The first search would otherwise allocate the table.
    engine.clear();
    let (mut nodes, mut found, start) = (0, String::new(), cpu_seconds());
    while let Some(analysis) = engine.search(&position, limits, |_| {}) {
        let (mv, score, depth) = (analysis.best_move(), analysis.score(), analysis.depth());
        write!(found, "\t{mv} {score:?}, depth {depth}, {} nodes", analysis.nodes())
            .expect("a string takes any text");
        nodes += analysis.nodes();
        position = position.play_unchecked(mv);
    }
    format!("{rules}\t{nodes}\t{}{found}\n", cpu_seconds() - start)
}

/// Unlike the time on the clock, this means something on a busy machine.
#[cfg(not(target_arch = "wasm32"))]
fn cpu_seconds() -> f64 {
    cpu_time::ProcessTime::now().as_duration().as_secs_f64()
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    /// `compare.mjs` defines it.
    #[wasm_bindgen(js_name = cpuSeconds)]
    fn cpu_seconds() -> f64;
}
