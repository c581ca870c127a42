"""The games that come with vblank, a package each."""
