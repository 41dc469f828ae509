"""The database: append-only logs, and word of their changes between processes."""
