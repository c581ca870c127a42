"""The map and the pictures of the states, as images for any screen."""
