"""What the players see and do."""
