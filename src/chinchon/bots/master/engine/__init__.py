"""The rules again, on bit sets. `tests/bots/test_kernel.py` holds this copy to the referee."""
