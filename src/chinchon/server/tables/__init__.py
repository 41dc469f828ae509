"""Hosting tables: their routes, who is there, and the timers and thread of their bots."""
