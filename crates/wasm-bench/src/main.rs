//! The native half of the comparison.

use std::process::ExitCode;

fn main() -> ExitCode {
    let Some(Ok(nodes)) = std::env::args().nth(1).map(|text| text.parse()) else {
        eprintln!("usage: native-searches NODES");
        return ExitCode::FAILURE;
    };
    print!("{}", ninefold_wasm_bench::games(nodes));
    ExitCode::SUCCESS
}
