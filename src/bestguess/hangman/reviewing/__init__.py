"""Grading games that were played."""
