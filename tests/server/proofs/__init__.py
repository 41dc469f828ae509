"""The proofs that tests run briefly and bench/ runs in full."""
