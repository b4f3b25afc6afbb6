//! The `ninefold-arena` command.

fn main() -> std::process::ExitCode {
    ninefold_arena::main()
}
