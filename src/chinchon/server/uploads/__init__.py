"""What devices send up once they have a network: finished games, and score sheets begun without one."""
