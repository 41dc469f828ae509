"""What every request and socket passes through, whatever it is about."""
