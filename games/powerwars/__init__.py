"""PowerWars (Amiga, 1991): two fleets fight on a board whose colours take sides."""
