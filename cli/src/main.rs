//! The `crossgrain` command, with the built-in kinds.

fn main() -> std::process::ExitCode {
    crossgrain_cli::run(crossgrain::registry())
}
