"""Registering the Gymnasium environment, without making every program import Gymnasium."""

import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any


def register_with_gymnasium() -> None:
    """Register `bestguess/Wordle-v0` now if Gymnasium is imported, and else when it is.

    `gymnasium.make("bestguess:...")` imports this package to get it registered, but that does
    nothing if the program imported this package first.
    """
    if "gymnasium" in sys.modules:
        _register(sys.modules["gymnasium"])
    else:
        sys.meta_path.insert(0, _GymnasiumFinder())


def _register(gymnasium: ModuleType) -> None:
    gymnasium.register("bestguess/Wordle-v0", "bestguess.wordle.playing.environment:WordleEnv")


class _GymnasiumFinder:
    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == "gymnasium" else None
        if spec is None or type(spec.loader) is not SourceFileLoader:
            return None
        spec.loader = _RegisteringLoader(name, spec.loader.path)
        return spec


class _RegisteringLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _register(module)
