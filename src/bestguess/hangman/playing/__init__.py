"""Whole games: against the computer, with its help, or by a strategy."""
