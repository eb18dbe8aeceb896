"""`bestguess serve`"""

import sys
from typing import Annotated

from bestguess.cli.flags import flag


def serve(
    port: Annotated[int, flag("--port", "The port; 0 picks a free one.", "N")] = 8642,
    no_browser: Annotated[bool, flag("--no-browser", "Do not open the page.")] = False,
    host: Annotated[
        str | None,
        flag("--host", "Let in a phone that has the printed link; 0.0.0.0 suits most.", "ADDRESS"),
    ] = None,
) -> None:
    """Open the web app on this computer.

    Examples:
        bestguess serve
        bestguess serve --host 0.0.0.0 --no-browser
    """
    import secrets
    import threading
    import webbrowser

    import segno

    from bestguess.common.errors import printable
    from bestguess.web import page
    from bestguess.web.server import addresses, listen, run

    listener = listen(port, host)
    token = None if host is None else secrets.token_urlsafe(16)
    address, *others = (f"{url}?token={token}" if token else url for url in addresses(listener))
    print(f"bestguess is at {address} (Ctrl-C stops it)")
    for other in others:
        print(f"and at {other}")
    if token:
        segno.make(address, micro=False).terminal(compact=True, border=2)
        print("Scan this with a phone on the same network. Whoever has the link has your journal.")
    sys.stdout.flush()
    if why := page.missing():
        print(printable(f"Only the API is served: {why}."), file=sys.stderr)
    elif not no_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    run(listener, token)
