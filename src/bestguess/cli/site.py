"""`bestguess site`"""

from typing import Annotated

import typer

from bestguess.cli.flags import Json


def site(
    folder: Annotated[str, typer.Argument(metavar="FOLDER", help="Where to write it.")],
    json: Json = False,
) -> None:
    """Write Wordle help as a static site, which needs no Python and works offline."""
    import shlex
    from json import dumps

    from bestguess import to_json, web
    from bestguess.common.errors import printable

    written = web.site(folder)
    if json:
        print(dumps(to_json(written)))
        return
    print(printable(f"Wrote {written.files} files to {folder}."))
    print(f"It knows the answers to {written.last_answer}; `wordle past update` fetches more.")
    print(printable(f"Try it: python3 -m http.server -b localhost -d {shlex.quote(folder)}"))
