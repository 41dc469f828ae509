"""The database's table of notes. A change here needs a migration."""

from sqlalchemy import Column, Integer, String, Table, Text

from chinchon.server.storage.schema import metadata

notes = Table(
    "notes",
    metadata,
    Column("player", String(16), primary_key=True),
    Column("id", String(64), primary_key=True),
    Column("type", String(16), nullable=False),
    Column("revision", Integer, nullable=False),
    Column("number", Integer, nullable=False),  # counts the changes to that player's notebook
    Column("body", Text, nullable=False),
)
