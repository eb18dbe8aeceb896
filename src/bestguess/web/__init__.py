"""The local web app: each route parses, calls the library and returns what `--json` prints."""
