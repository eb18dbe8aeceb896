"""Hangman: letter tables, advice and exact search.

Only the names in `__all__` are public. Each function mirrors the command of the same name.
"""

from lazy_loader import attach_stub

# The stub beside this file lists the exports. Each is imported on first use.
__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
