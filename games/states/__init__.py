"""Conquest of the States: win the map by knowing the states and their capitals."""
