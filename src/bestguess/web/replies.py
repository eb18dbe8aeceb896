"""The shapes of requests and replies."""

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any, get_type_hints

from fastapi import Response
from pydantic import BaseModel, ConfigDict, create_model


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
    if is_dataclass(result):  # only the fields that `to_json` gives
        types = get_type_hints(result)
        listed: Any = {f.name: (types[f.name], ...) for f in fields(result) if f.repr}
        result = create_model(
            result.__name__, __module__=result.__module__, __doc__=result.__doc__, **listed
        )
    statuses = (200, 400, 403, 413, 422, 503)
    return {status: {"model": result if status == 200 else Problem} for status in statuses}
