"""The admiral's judgement, as numbers. They were tuned by playing it against classic."""

# Choosing a first star
NEIGHBOURHOOD = 5
RIVAL_NEIGHBOURHOOD = 6
LIKELY_RIVAL_STARS = 5
FAR_ENOUGH = 10
SHYNESS = 0.045  # the worth of a cell's distance from each likely rival star

# Settling
ROOMY = 30  # the limit of a planet that matters early on
SMALL_PLANETS_FROM = 3
CONVOY_PATIENCE = 2  # turns added to every trip when comparing them
SPARE_TRANSPORTS = 12
FARM_FROM = 44  # the turn from which every full planet ships out people, to grow more
PILGRIMS = 20  # more homeless people than this explore with every cruiser
NURSE_UNTIL = 12

# Research: a field, a level, and the turn from which it is wanted
SCHEDULE = (
    ("V", 2, 0),
    ("R", 6, 14),
    ("V", 3, 28),
    ("R", 7, 38),
    ("V", 4, 50),
    ("R", 8, 66),
    ("V", 5, 72),
)
WEAPONS_BIAS = 1.85  # weapons also serve the bases
FUTURE_GUNS = 100

# Building
INDUSTRY_UNTIL = 76
WARSHIPS_UNTIL = 88
GUARD_BASE = 0.15  # guns wanted on a planet for each unit of its limit
GUARD_RATE = 0.017  # and more of the same each turn
SIEGE_SHARE = 0.7  # of the firepower lately seen in orbit
PATROL_CRUISERS = 3
CRUISERS_BELOW = 54  # a larger remainder goes to weapons

# Fighting
ENEMY_ARMING = 0.12  # guns supposed on an enemy planet, per turn and per unit of its limit
ENEMY_HEAD_START = 12
TURNS_PER_ENEMY_WEAPON = 22
ATTACK_MARGIN = 1.3
PRESS_MARGIN = 1.25
STAND_MARGIN = 0.85
VITAL_SHARE = 0.7  # of our people; a fleet never leaves so many undefended
RAID_PATIENCE = 3
THREAT_MEMORY = 5
STALE = 18  # turns after which an empty planet may have been settled
SUSPECT_WORTH = 0.22  # of such a planet's limit
UNKNOWN_WORTH = 12
HOLD_LIMIT = 23  # smaller conquests are not worth a battlestar as garrison
