"""A game at a table, as pure functions of its events: no storage, threads or processes."""
