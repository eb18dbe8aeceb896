"""What is kept for a person: past answers, a journal of games, and statistics.

It lives in the user's data folder, or in `BESTGUESS_HOME`. Only the names in `__all__` are public.
"""

from lazy_loader import attach_stub

# The stub beside this file lists the exports. Each is imported on first use.
__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
