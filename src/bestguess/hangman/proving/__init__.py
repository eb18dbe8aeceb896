"""Proofs of the fewest losses or misses."""
