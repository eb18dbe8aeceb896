"""The compiled code. docs/hangman.md explains each bound."""
