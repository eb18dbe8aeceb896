"""What every request must pass: this computer's own address or the token, and a limit on size."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bestguess.web.operations.table import MOST_BYTES, PICTURE_BYTES, PICTURE_ROUTE
from bestguess.web.replies import problem

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self' data: blob:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    """Middleware that refuses foreign requests and large ones, and adds the security headers.

    Checking Host and Origin keeps other sites' pages from using the server through a browser.
    With a token, the server may be known by any name, and the token takes the place of Host.
    """

    def __init__(self, app: ASGIApp, port: int, token: str | None = None) -> None:
        self._app = app
        self._token = token
        self._cookie = f"bestguess-{port}"  # browsers share cookies between ports
        names = {"127.0.0.1", "localhost"}
        self._hosts = {f"{name}:{port}" for name in names}
        if port == 80:
            self._hosts |= names

    def _brings_token(self, scope: Scope) -> bool:
        if not self._token:
            return False
        request = HTTPConnection(scope)
        brought = request.query_params.get("token", ""), request.cookies.get(self._cookie, "")
        return any(secrets.compare_digest(text.encode(), self._token.encode()) for text in brought)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        admitted = self._brings_token(scope)
        cookie = {"Set-Cookie": f"{self._cookie}={self._token}; Path=/; HttpOnly; SameSite=Lax"}

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS | (cookie if admitted else {}))
            await send(message)

        host = headers.get("host", "").lower()
        hosts = {host} if self._token else self._hosts
        most = PICTURE_BYTES if scope["path"] == PICTURE_ROUTE else MOST_BYTES
        app = self._app  # unless a refusal takes its place
        waiting: list[Message] = []  # the body, which is read here and then handed on
        if self._token and not admitted:
            app = problem(403, "open the link that bestguess serve printed: it holds the token")
        elif host not in hosts:
            app = problem(403, "the Host header is not this server's address")
        elif not {f"http://{own}" for own in hosts}.issuperset(headers.getlist("origin")):
            app = problem(403, "pages from other origins may not use this server")
        elif (body := await _read_body(headers, receive, most)) is None:
            app = problem(413, f"the request is over the limit of {most // 10**6} MB")
        else:
            waiting.append({"type": "http.request", "body": body})

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        await app(scope, replay, send_guarded)


async def _read_body(headers: Headers, receive: Receive, most: int) -> bytes | None:
    """Return the request's body, or None if it has over `most` bytes."""
    if int(headers.get("content-length", 0)) > most:
        return None
    body = bytearray()
    while len(body) <= most:
        message = await receive()
        body += message.get("body", b"")
        if not message.get("more_body"):
            break
    return bytes(body) if len(body) <= most else None
