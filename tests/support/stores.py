from dicearena.hosting.store import Logged, Write
from dicearena.tables.events import Helped

SECRET = bytes(range(32))


def write(table_id, version, event=None, at=1.5, due_at=None, hashes=None):
    """One event for a store. Version 1 creates the table."""
    logged = [Logged(version, at, event or Helped())]
    return Write(table_id, logged, False, due_at, hashes or {}, SECRET if version == 1 else None)
