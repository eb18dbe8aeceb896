"""The static site, which needs no server."""
