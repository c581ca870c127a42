"""The `vblank` command, a file per subcommand."""
