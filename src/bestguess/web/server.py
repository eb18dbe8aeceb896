"""Listening on this computer, or on its network."""

import errno
import ipaddress
import os
import socket
import threading

import ifaddr

from bestguess import InputError, hangman, wordle
from bestguess.common.errors import check_range, quoted


def listen(port: int, host: str | None = None) -> socket.socket:
    """Return a socket that listens at `host`, or else to this computer alone."""
    check_range("port", port, 0, 65535)
    try:
        address = ipaddress.IPv4Address("127.0.0.1" if host is None else host)
        listener = socket.create_server((str(address), port))
    except ValueError:
        raise InputError(f"{quoted(host)} is no IPv4 address: 0.0.0.0 means all of them") from None
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise InputError(f"{host} is not an address of this computer: try 0.0.0.0") from None
        why = os.strerror(error.errno or 0).lower()
        if error.errno == errno.EADDRINUSE:
            why = "it is in use"
        message = f"cannot listen on port {port}: {why}. Choose another with --port"
        raise InputError(message) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def addresses(listener: socket.socket) -> list[str]:
    """Return where the listener can be reached, with the likeliest home network first."""
    host, port = listener.getsockname()
    hosts = [host]
    if host == "0.0.0.0":
        own = (found.ip for adapter in ifaddr.get_adapters() for found in adapter.ips)
        hosts = [ip for ip in own if isinstance(ip, str) and not ip.startswith("169.254.")]
        hosts.sort(key=lambda ip: (ip.startswith("127."), not ip.startswith("192.168.")))
    return [f"http://{ip}:{port}/" for ip in hosts]


def _warm_up() -> None:
    """Load the kernels and the word lists, so that the first request is quick."""
    wordle.suggest("crane:BYBBG", top=1)
    hangman.suggest("_a___a", top=1)


def run(listener: socket.socket, token: str | None = None) -> None:
    """Serve the app until the process is interrupted."""
    import uvicorn

    from bestguess.web.app import create_app

    app = create_app(listener.getsockname()[1], token)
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
