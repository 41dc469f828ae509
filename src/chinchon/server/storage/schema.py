"""The database's tables. A change here needs a migration."""

from sqlalchemy import Column, Double, Integer, MetaData, String, Table, Text

metadata = MetaData()

# One row for each table or sheet, holding only what must be found without reading its entries.
logs = Table(
    "logs",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("code", String(8), unique=True, index=True),
    Column("due_at", Double, index=True),
    Column("expires_at", Double, index=True),
)

entries = Table(
    "entries",
    metadata,
    Column("log_id", String(16), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,
)

reviews = Table(
    "reviews",
    metadata,
    Column("log_id", String(16), primary_key=True),
    Column("body", Text, nullable=False),
)
