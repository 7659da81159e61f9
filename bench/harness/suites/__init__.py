"""A suite is a module with `run(session) -> Section`, named in `options.SUITES`."""
