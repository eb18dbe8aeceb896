"""Exact and narrow search over strategy trees. docs/search.md explains each bound."""
