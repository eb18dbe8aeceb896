"""The rules, the game, positions, and how guesses split them."""
