"""The tables of `lobby`."""
