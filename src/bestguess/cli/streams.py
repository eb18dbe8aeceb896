"""Standard streams that may be closed, full or in another encoding."""

import io
import os
import sys
from typing import Any, TextIO


class OutputLost(BaseException):
    """Not an `OSError`, which typer and rich would each turn into an exit code of their own."""


class Output:
    """Notes its first failure. Losing stdout ends the command; losing stderr must not."""

    def __init__(self, stream: TextIO | None, vital: bool) -> None:
        self._stream, self._vital = _in_utf8(stream, "w", "backslashreplace"), vital
        self._absent = vital and stream is None
        self.failure: OSError | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            if self._absent and text:
                raise OSError("it is closed")
            self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            self.failure = self.failure or error
            if self._vital:
                raise OutputLost from None
        return len(text)

    def flush(self) -> None:
        """Each write has been flushed."""


def _in_utf8(stream: TextIO | None, mode: str, errors: str) -> Any:
    usable = stream or open(os.devnull, mode)  # noqa: SIM115 - lasts as long as the process
    if isinstance(usable, io.TextIOWrapper):
        usable.reconfigure(encoding="utf-8", errors=errors)
    return usable


def guard_streams() -> tuple[Output, Output]:
    sys.stdin = _in_utf8(sys.stdin, "r", "replace")
    sys.stdout, sys.stderr = outputs = Output(sys.stdout, True), Output(sys.stderr, False)
    return outputs
