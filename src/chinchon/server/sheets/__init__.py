"""Hosting score sheets."""
