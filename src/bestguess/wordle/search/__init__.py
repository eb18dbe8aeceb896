"""Exact and narrow search over strategy trees, on a plain problem."""
