"""Proofs: the best strategy, the best openers, and the shortest forced win."""
