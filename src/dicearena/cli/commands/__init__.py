"""One module a command. The module's name is the command's, and its function is `command`.

Every module here is imported for `--help`, so each imports what is heavy inside its function.
"""
