"""The rules and the dictionary."""
