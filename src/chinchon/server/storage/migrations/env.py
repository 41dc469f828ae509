"""Alembic's entry point. `database._upgrade` supplies the connection, with the lock already held."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
with context.begin_transaction():
    context.run_migrations()
