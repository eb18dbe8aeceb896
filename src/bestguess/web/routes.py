"""An operation as a route: pydantic checks its body, and the schema describes its replies."""

from dataclasses import fields
from typing import Any, get_args, get_type_hints

from fastapi import FastAPI, Request, Response
from pydantic import BaseModel, ConfigDict, create_model

from bestguess.web.operations.table import Operation

PAGE_HEADER = "x-page"  # asks for notices and errors with codes, and without flags


class Problem(BaseModel):
    detail: str


def add_route(app: FastAPI, path: str, operation: Operation) -> None:
    async def serve(body: BaseModel, request: Request) -> Response:
        given, page = body.model_dump(), PAGE_HEADER in request.headers
        queue = getattr(app.state, operation.lane_for(given))
        response: Response = await queue.run(request, lambda p: operation.answer(given, p, page))
        return response

    serve.__annotations__["body"] = _request(operation)
    promised = path.startswith("/api/")
    app.post(
        path,
        name=operation.run.__name__,
        description=operation.run.__doc__,
        responses=_replies(operation) if promised else None,
        include_in_schema=promised,
    )(serve)


def _request(operation: Operation) -> type[BaseModel]:
    """Unknown keys are refused, so no file path can pass for an option."""
    body, config = operation.body, ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)
    config.update(str_max_length=20_000, json_schema_extra={"examples": [operation.example]})  # type: ignore[call-arg]
    types = get_type_hints(body, include_extras=True)
    keys: Any = {key: (kind, getattr(body, key, ...)) for key, kind in types.items()}
    model: type[BaseModel] = create_model(body.__name__, __config__=config, **keys)
    return model


def _replies(operation: Operation) -> dict[int | str, dict[str, Any]]:
    """Only the fields that `to_json` gives."""
    returned = get_type_hints(operation.run)["return"]
    result, *_ = get_args(returned) or [returned]
    types = get_type_hints(result)
    listed: Any = {f.name: (types[f.name], ...) for f in fields(result) if f.repr}
    model = create_model(
        result.__name__, __module__=result.__module__, __doc__=result.__doc__, **listed
    )
    statuses = (200, 400, 403, 413, 422, 503)
    return {status: {"model": model if status == 200 else Problem} for status in statuses}
