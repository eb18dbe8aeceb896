"""The Python code that a site carries, as bytecode, under the paths that it has in the browser."""

import re
import tempfile
from importlib.util import find_spec
from pathlib import Path

from bestguess.common.cache import digest, keep, recall
from bestguess.web.standalone import runtime
from bestguess.web.standalone.runtime import Files

STANDARD = "lib/python3.14/"
PACKAGES = f"{STANDARD}site-packages/"
# The pure Python libraries that operations import: each module's name, and its distribution's.
READERS = {
    "chardet": "chardet",
    "dateutil": "python-dateutil",
    "json5": "json5",
    "markdown_it": "markdown-it-py",
    "mdurl": "mdurl",
    "yaml": "PyYAML",
}
LIBRARIES = READERS | {
    "annotated_types": "annotated-types",
    "lazy_loader": "lazy-loader",
    "platformdirs": "platformdirs",
}
# What no operation can reach.
_UNUSED = re.compile(
    r"(^|/)(__pycache__|tests|testing|.*\.dist-info)/|\.(h|a|pxd|pyd|ini|pc|tar\.gz)$"
    r"|^bestguess/(cli|engine/compiler|web/built)/|/LICENSE-"
    r"|^numpy/(f2py|fft|polynomial|random|_pyinstaller|_core/include)/"
    r"|^numpy/.*(\.pyi$|_tests\.|_simd\.|lapack_lite)|^(?!numpy/).*\.so$"
)
_UNUSED_STANDARD = re.compile(
    r"_pyrepl|_pyio|_pydatetime|_pydecimal|argparse|dbm|doctest|email|http|imaplib|mailbox"
    r"|multiprocessing|optparse|pdb|pickletools|pydoc|smtplib|tarfile|unittest|wsgiref|xml"
    r"|bdb|cProfile|ftplib|modulefinder|plistlib|poplib|profile|pstats|socketserver|trace\.|wave"
)
# A hash-based .pyc holds no time. It lies in its source's place, so the source can stay behind.
_COMPILE = """
import compileall, py_compile, shutil
shutil.unpack_archive("/work/sources.zip", "/tree")
mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
if not compileall.compile_dir(
    "/tree", ddir="/", quiet=1, legacy=True, optimize=2, invalidation_mode=mode
):
    raise SyntaxError("a module does not compile")
shutil.make_archive("/work/compiled", "zip", "/tree")
"""


def third_party() -> Files:
    """Return the standard library, numpy and the other libraries."""
    standard = runtime.unzipped(runtime.pyodide()["python_stdlib.zip"])
    files = {
        STANDARD + name: data for name, data in standard.items() if not _UNUSED_STANDARD.match(name)
    }
    files |= _used(runtime.numpy())
    for module in LIBRARIES:
        files |= _used(_installed(module))
    return _compiled(files)


def own() -> Files:
    """Return this package, with its bundled data."""
    return _compiled(_used(_installed("bestguess")))


def _installed(module: str) -> Files:
    spec = find_spec(module)
    origin = Path(str(spec and spec.origin))
    top = origin.parent if origin.name == "__init__.py" else origin
    paths = (path for path in [top, *top.rglob("*")] if path.is_file())
    return {path.relative_to(top.parent).as_posix(): path.read_bytes() for path in paths}


def _used(files: Files) -> Files:
    return {PACKAGES + name: data for name, data in files.items() if not _UNUSED.search(name)}


def _compiled(files: Files) -> Files:
    """Replace each source by its bytecode, which only the browser's own Python can make."""
    sources = runtime.zipped({name: data for name, data in files.items() if name.endswith(".py")})
    key = digest(runtime.PYODIDE, _COMPILE, sources)
    if (compiled := recall("site/bytecode", key)) is None:
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary)
            (folder / "sources.zip").write_bytes(sources)
            runtime.output(runtime.run_python(_COMPILE, {"/work": folder}, PYTHONHASHSEED="0"))
            compiled = (folder / "compiled.zip").read_bytes()
        keep("site/bytecode", key, compiled)
    both = files | runtime.unzipped(compiled)
    return {name: data for name, data in both.items() if not name.endswith(".py")}
