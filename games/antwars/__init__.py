"""Ant Wars (Not-Polyoptics, 1981): two colonies, ten turns, and strength that you hear."""
