"""The one way in which a server's rooms change: a step decides, it is committed, and then all are told."""
