"""The application: a route for each operation, the page's files, and the replies to errors."""

import mimetypes

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel

from bestguess import InputError
from bestguess.common.errors import for_page, printable
from bestguess.web import page
from bestguess.web.guard import Guard
from bestguess.web.operations import OPERATIONS
from bestguess.web.operations.table import Operation
from bestguess.web.queues import Queue
from bestguess.web.replies import problem, reply
from bestguess.web.schema import openapi, request_model

PAGE_HEADER = "x-page"  # asks for notices and errors with codes, and without flags


def create_app(port: int, token: str | None = None) -> FastAPI:
    """Return the application. With a `token`, it refuses each request that does not bring it."""
    app = FastAPI(openapi_url=None)  # FastAPI's own documentation loads scripts from the network
    app.state.queues = {
        "quick": Queue(workers=2, waiting=40),
        "reviews": Queue(workers=1, waiting=40),
        "slow": Queue(workers=1, waiting=20),
    }
    app.add_middleware(Guard, port=port, token=token)
    for route, operation in OPERATIONS.items():
        _add_route(app, route, operation)

    @app.get("/openapi.json")
    def schema() -> Response:
        return reply(openapi())

    @app.get("/progress/{job}")
    async def progress(job: str) -> Response:
        for queue in app.state.queues.values():
            if job in queue.reports:
                return reply(queue.reports[job])
        return reply(None)

    @app.exception_handler(InputError)
    async def bad_input(request: Request, error: InputError) -> Response:
        if PAGE_HEADER in request.headers:
            return reply({"refusal": for_page(error)}, 422)
        return problem(422, str(error))

    @app.exception_handler(RequestValidationError)
    async def bad_shape(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        _, *place = first["loc"]
        key = place[0] if place and first["type"] != "json_invalid" else "the body"
        return problem(422, printable(f"{str(key)[:60]}: {first['msg']}"))

    _add_page(app)
    return app


def _add_route(app: FastAPI, route: str, operation: Operation) -> None:
    async def serve(body: BaseModel, request: Request) -> Response:
        given = body.model_dump(exclude_unset=True)
        from_page = PAGE_HEADER in request.headers
        queue: Queue = app.state.queues[operation.queue_for(given)]
        return await queue.run(request, lambda report: operation.answer(given, report, from_page))

    serve.__annotations__["body"] = request_model(operation)
    app.post(route)(serve)


def _add_page(app: FastAPI) -> None:
    """Serve the page's files under every path that no route has taken."""
    if why := page.missing():
        app.get("/")(lambda: PlainTextResponse(why, 503))
    else:
        mimetypes.add_type("text/javascript", ".js")  # some Windows registries say otherwise
        app.mount("/", StaticFiles(directory=page.SERVED, html=True))
