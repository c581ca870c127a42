"""Roman Empire: conquer six countries with ten legions and five generals."""
