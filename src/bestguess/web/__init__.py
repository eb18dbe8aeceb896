"""The local web app: each route parses, calls the library and returns what `--json` prints."""

from typing import TYPE_CHECKING

from bestguess.lazy import exports

if TYPE_CHECKING:
    from bestguess.web.standalone.building import site

__all__ = ["site"]
__getattr__ = exports(__name__, {"standalone.building": "site"})
