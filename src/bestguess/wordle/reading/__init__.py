"""Ways to read a game as people have it: share text, a chat, a log or a screenshot."""
