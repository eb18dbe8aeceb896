"""Search for the fewest losses or misses."""
