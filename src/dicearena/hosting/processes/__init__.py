"""The runner of a server and of the terminal game: pools of processes."""
