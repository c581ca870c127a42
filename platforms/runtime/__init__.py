"""Runs games frame by frame, and matches move by move, with no host."""
