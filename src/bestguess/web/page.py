"""Where the built page is. The package's build hook, hatch_build.py, puts it there."""

from pathlib import Path

_BUILT = Path(__file__).parent / "built"
SERVED, SITE = _BUILT / "served", _BUILT / "site"


def missing(folder: Path = SERVED) -> str | None:
    """Return why the page is absent and how to get it, or None if it is there."""
    if (folder / "index.html").exists():
        return None
    failure = _BUILT / "failure.txt"
    if failure.exists():
        return (
            "bestguess was installed without its web page, because "
            f"{failure.read_text(encoding='utf-8')}. Install it again where npm can reach its "
            "registry, or from a wheel"
        )
    return "the web page has not been built: run `npm ci` and `npm run build` in the folder page"
