"""The files that vblank reads and writes."""
