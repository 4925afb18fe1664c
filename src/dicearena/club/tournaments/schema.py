"""The tables of `tournaments`."""
