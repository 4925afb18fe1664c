"""The event logs of all tables, in SQLite or PostgreSQL."""
