"""`bestguess serve`"""

from typing import Annotated

from bestguess.cli.flags import flag


def serve(
    port: Annotated[int, flag("--port", "The port on 127.0.0.1; 0 picks a free one.", "N")] = 8642,
    no_browser: Annotated[bool, flag("--no-browser", "Do not open the page.")] = False,
) -> None:
    """Open the web app on this computer."""
    import threading
    import webbrowser

    from bestguess.web.server import listen, run

    listener = listen(port)
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    print(f"bestguess is at {address} (Ctrl-C stops it)", flush=True)
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    run(listener)
