"""The server's replies."""

import json
from collections.abc import Mapping

from fastapi import Response


def reply(content: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """Return a reply of plain data as JSON."""
    return Response(json.dumps(content), status, headers, "application/json")


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    """Return a refusal, whose `detail` says why."""
    return reply({"detail": detail}, status, headers)
