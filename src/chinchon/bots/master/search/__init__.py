"""Choosing among moves: by the network, by a look ahead, and in sampled deals."""
