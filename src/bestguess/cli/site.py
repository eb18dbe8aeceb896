"""`bestguess site`"""

from typing import Annotated

import typer

from bestguess.cli.flags import Json, flag


def site(
    folder: Annotated[str, typer.Argument(metavar="FOLDER", help="Where to write it.")],
    full: Annotated[bool, flag("--full", "Add Hangman to Wordle.")] = False,
    lang: Annotated[
        list[str] | None, flag("--lang", "Add a language. Repeat for more.", "CODE")
    ] = None,
    json: Json = False,
) -> None:
    """Write the app as a static site, which needs no server and works offline.

    Examples:
        bestguess site app
        bestguess site app --full --lang de
    """
    import shlex
    from json import dumps

    from bestguess import to_json, web
    from bestguess.cli.screen import Screen
    from bestguess.common.errors import printable

    with Screen({}).progress() as progress:
        written = web.site(folder, full=full, lang=lang or (), progress=progress)
    if json:
        print(dumps(to_json(written)))
        return
    print(printable(f"Wrote {written.files} files to {folder}."))
    print(f"It knows the answers to {written.last_answer}; `wordle past update` fetches more.")
    print(printable(f"Try it: python3 -m http.server -b localhost -d {shlex.quote(folder)}"))
