"""The compiled code. docs/search.md explains each bound."""
