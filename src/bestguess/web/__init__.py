"""The local web app: each route parses, calls the library and returns what `--json` prints."""

from lazy_loader import attach_stub

# The stub beside this file lists the exports. Each is imported on first use.
__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
