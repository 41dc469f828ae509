"""What tables need of a server besides their actions: timers, a thread for bots, phrases and an end."""
