"""Play at a server from Python: for the terminal, and for a program that connects."""
