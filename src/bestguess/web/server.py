"""Listening on this computer."""

import errno
import os
import socket
import threading

from bestguess import InputError, hangman, wordle
from bestguess.errors import check_range


def listen(port: int) -> socket.socket:
    check_range("port", port, 0, 65535)
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        why = (
            "it is in use"
            if error.errno == errno.EADDRINUSE
            else os.strerror(error.errno or 0).lower()
        )
        raise InputError(
            f"cannot listen on port {port}: {why}. Choose another with --port"
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _warm_up() -> None:
    wordle.suggest("crane:BYBBG", top=1)
    hangman.suggest("_a___a", top=1)


def run(listener: socket.socket) -> None:
    import uvicorn

    from bestguess.web.app import create_app

    app = create_app(listener.getsockname()[1])
    threading.Thread(target=_warm_up, daemon=True).start()
    config = uvicorn.Config(
        app,
        log_level="warning",
        proxy_headers=False,
        server_header=False,
        lifespan="off",
        ws="none",
        timeout_graceful_shutdown=1,
    )
    uvicorn.Server(config).run([listener])
