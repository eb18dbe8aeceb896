"""Print the OpenAPI description of every operation, from which `npm run types` makes TypeScript."""

import json
from typing import Any, get_type_hints

from pydantic import ConfigDict, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from bestguess.web.operations import OPERATIONS
from bestguess.web.routes import _request


class AsSerialised(GenerateJsonSchema):
    """Describes dataclasses as `to_json` writes them: with every field that `repr` shows."""

    def dataclass_schema(self, schema: Any) -> Any:
        declared = schema["cls"].__dataclass_fields__
        arguments = schema["schema"]
        shown = [field for field in arguments["fields"] if declared[field["name"]].repr]
        described = super().dataclass_schema(schema | {"schema": arguments | {"fields": shown}})
        return described | {"required": [field["name"] for field in shown]}

    def handle_invalid_for_json_schema(self, schema: Any, error_info: str) -> Any:
        return {}


def describe() -> dict[str, Any]:
    lenient = ConfigDict(arbitrary_types_allowed=True)
    adapters: list[Any] = []
    for route, operation in OPERATIONS.items():
        returned = get_type_hints(operation.run)["return"]
        adapters.append((route, "validation", TypeAdapter(_request(operation))))
        adapters.append((route, "serialization", TypeAdapter(returned | None, config=lenient)))
    schemas, shared = TypeAdapter.json_schemas(
        adapters, ref_template="#/components/schemas/{model}", schema_generator=AsSerialised
    )
    paths = {}
    for route in OPERATIONS:
        body = {"application/json": {"schema": schemas[route, "validation"]}}
        replies = schemas[route, "serialization"].get("anyOf", [{}, None])[:-1]
        reply = {"application/json": {"schema": {"anyOf": replies}}}
        paths[route] = {
            "post": {
                "requestBody": {"required": True, "content": body},
                "responses": {"200": {"description": "", "content": reply}},
            }
        }
    return {"openapi": "3.1.0", "paths": paths, "components": {"schemas": shared["$defs"]}}


if __name__ == "__main__":
    print(json.dumps(describe()))
