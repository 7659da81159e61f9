//! The `crossgrain` command, with the built-in kinds.

/// Much of a short run is first touching memory, which this allocator does in larger pieces.
#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    crossgrain_cli::run(crossgrain::registry())
}
