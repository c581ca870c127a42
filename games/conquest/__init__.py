"""Conquest: two empires race to settle 21 stars in 100 turns."""
