fn main() -> Result<std::process::ExitCode, crossgrain::Error> {
    Ok(crossgrain_cli::run(crossgrain::registry().with_generator(futoshiki::Futoshiki)?))
}
