"""`bestguess hangman`: each command is the module of its name."""

HELP = """Hangman: advice, letter tables and proven strategies.

Examples:
    bestguess hangman suggest _a___a --missed et
    bestguess hangman play --level easy
"""
COMMANDS = "suggest assist play review hardest tables simulate solve verify".split()
