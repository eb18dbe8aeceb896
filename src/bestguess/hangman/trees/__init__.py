"""Strategy trees, their files, and replaying them."""
