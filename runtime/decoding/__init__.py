"""The search for the best readings of a turn, free or forced to a known form."""
