"""What `vblank bench` runs, how it times it, and how it reports."""
