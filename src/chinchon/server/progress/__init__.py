"""Players' notebooks, which their devices merge through the server, and the deal of the day."""
