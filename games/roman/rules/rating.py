"""The generalship rating that closes a game."""

from games.roman.rules.empire import ALL_MEN, View

# Points, which add up to 100. All but the triumph are scaled by the share of countries taken.
CONQUEST, BATTLES, SURVIVORS, TRIUMPH = 40, 15, 25, 20
FULL_SURVIVORS = ALL_MEN / 2
BRISK_PERIODS = 25
HALVING_PERIODS = 150  # this many more than brisk halve the rating


def rating(empire: View) -> int:
    """From 0 to 100 per cent."""
    battles = empire.victories / max(1, empire.victories + empire.defeats)
    survivors = min(1.0, empire.men / FULL_SURVIVORS)
    conduct = CONQUEST + BATTLES * battles + SURVIVORS * survivors
    points = conduct * empire.conquests / len(empire.countries) + TRIUMPH * empire.won
    delay = max(0, empire.period - BRISK_PERIODS)
    return round(points / (1 + delay / HALVING_PERIODS))
