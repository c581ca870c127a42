"""What a game sees of its machine."""
