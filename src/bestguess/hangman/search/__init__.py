"""Search for the fewest losses or misses. docs/hangman.md explains each bound."""
