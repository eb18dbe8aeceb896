"""Standard streams that may be closed, full or in another encoding."""

import errno
import io
import os
import sys
from typing import Any, TextIO


class OutputLost(BaseException):
    """Stdout is lost. Typer and rich would turn an `OSError` into exit codes of their own."""


class Output:
    """A stream that records its first failure. Only the loss of a `vital` one ends the command."""

    def __init__(self, stream: TextIO | None, vital: bool) -> None:
        self._stream = _in_utf8(stream, "w", "backslashreplace")
        self._vital = vital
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
        """Do nothing, since each write has been flushed."""

    @property
    def has_no_reader(self) -> bool:
        """Whether it failed as a pipe does whose reader has ended, as `head` may."""
        closed_pipe = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)
        return self.failure is not None and self.failure.errno in closed_pipe


def _in_utf8(stream: TextIO | None, mode: str, errors: str) -> Any:
    usable = stream or open(os.devnull, mode)  # noqa: SIM115 - lasts as long as the process
    if isinstance(usable, io.TextIOWrapper):
        usable.reconfigure(encoding="utf-8", errors=errors)
    return usable


def guard_streams() -> tuple[Output, Output]:
    """Put the standard streams in UTF-8, and return the new stdout and stderr."""
    sys.stdin = _in_utf8(sys.stdin, "r", "replace")
    out, err = Output(sys.stdout, vital=True), Output(sys.stderr, vital=False)
    sys.stdout, sys.stderr = out, err
    return out, err
