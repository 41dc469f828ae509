"""The web server: routes -> tables and sheets -> ledger -> store."""
