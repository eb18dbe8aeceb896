"""What every request must pass: this computer's own address, and a limit on size."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bestguess.web.replies import problem

MAX_BODY_BYTES = 1_000_000
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    """Checking Host and Origin keeps other sites' pages from using the server through a browser."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        names = {"127.0.0.1", "localhost"}
        self._hosts = {f"{name}:{port}" for name in names} | (names if port == 80 else set())
        self._origins = {f"http://{host}" for host in self._hosts}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        headers, app = Headers(scope=scope), self._app
        waiting: list[Message] = []
        if headers.get("host", "").lower() not in self._hosts:
            app = problem(403, "the Host header is not this server's address")
        elif not self._origins.issuperset(headers.getlist("origin")):
            app = problem(403, "pages from other origins may not use this server")
        elif (body := await _read_body(headers, receive)) is None:
            app = problem(413, "the request is over the limit of 1 MB")
        else:
            waiting.append({"type": "http.request", "body": body})

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        await app(scope, replay, send_guarded)


async def _read_body(headers: Headers, receive: Receive) -> bytes | None:
    if int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
        return None
    body = bytearray()
    while len(body) <= MAX_BODY_BYTES:
        message = await receive()
        body += message.get("body", b"")
        if not message.get("more_body"):
            break
    return bytes(body) if len(body) <= MAX_BODY_BYTES else None
