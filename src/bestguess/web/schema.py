"""The OpenAPI description of the routes.

Run as a module, it prints every route as the page sees it. The page's types are made from that.
"""

import inspect
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, is_dataclass
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints, is_typeddict

from pydantic import BaseModel, ConfigDict, Field, create_model

from bestguess import __version__
from bestguess.common.options import alternatives
from bestguess.common.serialise import shown_fields
from bestguess.web.operations import OPERATIONS
from bestguess.web.operations.table import Operation

Schema = dict[str, Any]
_SCALARS = {bool: "boolean", int: "integer", float: "number", str: "string", type(None): "null"}
_FAILURES = {
    400: "The body cannot be read.",
    403: "The Host or the Origin is foreign, or the token is missing.",
    413: "The body is too large.",
    422: "The input is bad, or the work took too long.",
    503: "The queue is full.",
}


@dataclass
class Problem:
    """Why a request failed."""

    detail: str


@dataclass
class PageNotice:
    """A notice without the terminal's remedy. `code` is empty where the page has nothing to add."""

    code: str
    text: str


def request_model(operation: Operation) -> type[BaseModel]:
    """Return the model that checks a request. It refuses the keys that the route does not list."""
    example: Any = {"examples": [operation.example]}
    config = ConfigDict(
        extra="forbid",
        strict=True,
        allow_inf_nan=False,
        str_max_length=20_000,
        json_schema_extra=example,
    )
    fields: Any = {
        name: (key.kind, Field(key.default, description=key.help))
        for name, key in operation.body.keys().items()
    }
    model: type[BaseModel] = create_model(operation.body.__name__, __config__=config, **fields)
    return model


class _Replies:
    """Describes types as the serialiser writes them. pydantic would list their hidden fields."""

    def __init__(self, page: bool) -> None:
        self._page = page
        self.named: dict[str, Schema] = {}

    def describe(self, kind: Any) -> Schema:
        origin, arguments = get_origin(kind), get_args(kind)
        if len(alternatives(kind)) > 1:
            return {"anyOf": [self.describe(member) for member in arguments]}
        if kind in _SCALARS:
            return {"type": _SCALARS[kind]}
        if origin is Literal:
            return {"enum": list(arguments)}
        if origin is Annotated:
            return self.describe(arguments[0])
        if origin is tuple and ... not in arguments:
            items = [self.describe(item) for item in arguments]
            return {"type": "array", "prefixItems": items, "minItems": len(items)}
        if origin in (tuple, list, Sequence):
            return {"type": "array", "items": self.describe(arguments[0])}
        if origin in (dict, Mapping):
            return {"type": "object", "additionalProperties": self.describe(arguments[1])}
        if is_dataclass(kind) or is_typeddict(kind):
            return self._reference(kind)
        return {}

    def _reference(self, kind: Any) -> Schema:
        name = f"{kind.__module__}.{kind.__name__}".removeprefix("bestguess.")
        if name not in self.named:
            self.named[name] = {}  # a tree refers to itself
            self.named[name] = self.record(kind)
        return {"$ref": f"#/components/schemas/{name}"}

    def record(self, kind: Any, optional: Sequence[str] = ()) -> Schema:
        """Describe a dataclass or a TypedDict, with some hidden fields that it may also have."""
        types = get_type_hints(kind)
        required = list(types) if is_typeddict(kind) else shown_fields(kind)
        if self._page and "notices" in types:
            types["notices"] = list[PageNotice]
        return {
            "type": "object",
            "description": inspect.cleandoc(kind.__doc__ or ""),
            "properties": {name: self.describe(types[name]) for name in (*required, *optional)},
            "required": required,
        }


def openapi(page: bool = False) -> Schema:
    """Describe the promised routes, or for the `page` all of them."""
    replies, paths = _Replies(page), {}
    for route, operation in OPERATIONS.items():
        if not page and not route.startswith("/api/"):
            continue
        returned = get_type_hints(operation.run)["return"]
        if operation.on_request:
            reply = replies.record(returned, operation.on_request)
        else:
            reply = replies.describe(returned)
        responses = {"200": {"description": "The result.", **_content(reply)}}
        for status, why in _FAILURES.items():
            responses[str(status)] = {"description": why, **_content(replies.describe(Problem))}
        request = _content(request_model(operation).model_json_schema())
        paths[route] = {
            "post": {
                "operationId": route.strip("/").replace("/", "_"),
                "description": inspect.cleandoc(operation.run.__doc__ or ""),
                "requestBody": {"required": True, **request},
                "responses": responses,
            }
        }
    return {
        "openapi": "3.1.0",
        "info": {"title": "bestguess", "version": __version__},
        "paths": paths,
        "components": {"schemas": replies.named},
    }


def _content(schema: Schema) -> Schema:
    return {"content": {"application/json": {"schema": schema}}}


if __name__ == "__main__":
    print(json.dumps(openapi(page=True)))
