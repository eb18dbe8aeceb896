"""The shapes of requests and replies."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi import Response
from pydantic import BaseModel, ConfigDict


class Body(BaseModel):
    """A request. Unknown keys are refused, so no file path can pass for an option."""

    model_config = ConfigDict(
        extra="forbid", strict=True, allow_inf_nan=False, str_max_length=20_000
    )

    def arguments(self, *without: str) -> dict[str, Any]:
        return self.model_dump(exclude=set(without))


class Problem(BaseModel):
    detail: str


def reply(content: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(json.dumps(content), status, headers, "application/json")


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    return reply({"detail": detail}, status, headers)


def returns(result: type) -> dict[int | str, dict[str, Any]]:
    """A route's replies, for the OpenAPI schema."""
    statuses = (200, 400, 403, 413, 422, 503)
    return {status: {"model": result if status == 200 else Problem} for status in statuses}
