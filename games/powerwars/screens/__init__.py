"""The screens: one flow for every machine, drawn by a theme."""
