"""One module a command. The module's name is the command's, and its function is `command`.

For a command with commands of its own, `command` is a `Typer`.
Every module here is imported for `--help`, so each imports what is heavy inside its function.
"""
