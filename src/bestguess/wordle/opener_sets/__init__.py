"""Fixed openers: a few words to play in every game, whatever the feedback."""
