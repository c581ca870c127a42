"""Only the `vblank` command lives here. The API is `import platforms`."""
