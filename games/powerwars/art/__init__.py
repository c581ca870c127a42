"""Pictures, made for as many colours as the screen has."""
