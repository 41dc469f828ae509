"""Free text among a club's members, and among the people at a table."""
