"""Self-play and its lessons, for `scripts/train_master.py`. No game with people loads this."""
