"""Putting one thing to a real game, to see what the host makes of it."""
