"""The application: routes, static files and error replies."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from bestguess import InputError, __version__
from bestguess.common.errors import for_page, printable
from bestguess.web.guard import Guard
from bestguess.web.operations import OPERATIONS
from bestguess.web.queues import Queue
from bestguess.web.replies import problem, reply
from bestguess.web.routes import PAGE_HEADER, add_route

STATIC = Path(__file__).parent / "static"


def create_app(port: int, token: str | None = None) -> FastAPI:
    # FastAPI's own documentation pages load scripts from the network.
    app = FastAPI(title="bestguess", version=__version__, docs_url=None, redoc_url=None)
    app.state.quick, app.state.slow = Queue(workers=2, room=40), Queue(workers=1, room=20)
    app.state.reviews = Queue(workers=1, room=40)
    app.add_middleware(Guard, port=port, token=token)
    for path, operation in OPERATIONS.items():
        add_route(app, path, operation)
    mimetypes.add_type("text/javascript", ".js")  # some Windows registries say otherwise
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/", include_in_schema=False)
    async def page() -> Response:
        return FileResponse(STATIC / "index.html")

    @app.get("/progress/{job}", include_in_schema=False)
    async def progress(job: str) -> Response:
        queues = app.state.quick, app.state.reviews, app.state.slow
        return reply(next(filter(None, (queue.reports.get(job) for queue in queues)), None))

    @app.exception_handler(InputError)
    async def bad_input(request: Request, error: InputError) -> Response:
        if PAGE_HEADER in request.headers:
            return reply({"refusal": for_page(error)}, 422)
        return problem(422, str(error))

    @app.exception_handler(RequestValidationError)
    async def bad_shape(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"][1:])) if first["type"] != "json_invalid" else ""
        return problem(422, printable(f"{place[:60] or 'the body'}: {first['msg']}"))

    return app
