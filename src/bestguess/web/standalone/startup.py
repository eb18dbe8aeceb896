"""Importing the worker as quickly as can be, since a visitor waits for that on every visit."""

import gc
import importlib
import sys
from types import ModuleType


def start() -> ModuleType:
    """Return the module `worker`, ready for requests."""
    gc.disable()
    _import_on_first_use("numpy.linalg._umath_linalg")  # a fifth of numpy's machine code
    from bestguess.web.standalone import worker

    worker.start()
    gc.freeze()  # all this stays for good, so no later collection need look at it
    gc.enable()
    return worker


def _import_on_first_use(name: str) -> None:
    """Put a stand-in in a module's place. Unlike `LazyLoader`, this needs no file until then."""

    class StandIn(ModuleType):
        def __getattr__(self, attribute: str) -> object:
            if attribute.startswith("__"):
                raise AttributeError(attribute)
            if sys.modules.get(name) is self:
                del sys.modules[name]
            return getattr(importlib.import_module(name), attribute)

    sys.modules[name] = StandIn(name)
