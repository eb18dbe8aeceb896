"""Building a site, hosting it as any static host would, and running its packs in Node."""

import contextlib
import functools
import json
import lzma
import os
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from bestguess.web.operations import OPERATIONS
from bestguess.web.standalone import code, runtime, worker
from bestguess.wordle.core.history import today

SAMPLES = Path(__file__).parents[1] / "samples"
ANSWERING = f"""
import json, sys
sys.path = [path for path in sys.path if not path.endswith(".zip")] + ["/site/{code.PACKAGES}"]
sys.path_importer_cache.clear()  # the folders were mounted after the start
from bestguess.web.standalone import worker
worker.start()
job = json.load(open("/site/job.json"))
for pack in job["packs"]:
    worker.loaded(pack)
for route, body in job["requests"]:
    print(worker.answer(route, json.dumps(body), lambda *_: True))
"""


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def copyfile(self, source, output):
        self.server.sent.append((self.path, Path(source.name).stat().st_size))
        with contextlib.suppress(ConnectionError):
            super().copyfile(source, output)


class Host:
    """A copy of a site on a plain file server, under a sub-path. `sent` lists paths and sizes."""

    def __init__(self, site, top):
        self.folder = top / "games" / "app"
        self.publish(site)
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Files, directory=top))
        self.server.sent = self.sent = []
        self.offline = False
        self.server.verify_request = lambda *_: not self.offline  # it hangs up
        self.address = f"http://127.0.0.1:{self.server.server_port}/games/app/"
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()

    def publish(self, site):
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(site, self.folder, copy_function=shutil.copyfile)

    def replace_pack(self, name, content):
        """Publish a later version, in which one pack is another file."""
        before = description(self.folder)
        pack = {"file": f"engine/{name}.later.pack", "bytes": len(content)}
        after = before | {"revision": "later", "packs": before["packs"] | {name: pack}}
        (self.folder / before["packs"][name]["file"]).unlink()
        (self.folder / pack["file"]).write_bytes(content)
        for script in (self.folder / "site.js", self.folder / "offline.js"):
            text = script.read_text(encoding="utf-8")
            script.write_text(text.replace(json.dumps(before), json.dumps(after)), encoding="utf-8")
            os.utime(script, (2**31, 2**31))  # servers compare whole seconds

    def publish_later_version(self):
        (library,) = self.folder.glob("engine/library.*")
        self.replace_pack("library", library.read_bytes())

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


def description(site):
    script = (site / "site.js").read_text(encoding="utf-8")
    return json.loads(script.removeprefix("self.SITE = ").rstrip(";\n"))


def outcomes_in_node(site, declared, requests, folder):
    """Answer requests in Pyodide, with the code and no other data than the declared packs."""
    listed = description(site)["packs"]
    files = [listed[name]["file"] for name in {"runtime", "engine", worker.LIBRARY, *declared}]
    for file in [*files, "past.pack"]:
        runtime.unpack(runtime.unzipped(lzma.decompress((site / file).read_bytes())), folder)
    job = json.dumps({"packs": [worker.LIBRARY, *declared], "requests": requests})
    (folder / "job.json").write_text(job)
    ran = runtime.run_python(
        ANSWERING,
        {"/site": folder},
        BESTGUESS_CACHE="/site/cache",
        BESTGUESS_HOME="/player",
        BESTGUESS_TODAY=str(today()),
        PYTHONPATH=f"/site/{code.STANDARD}",
        PYTHONOPTIMIZE="2",
    )
    assert ran.returncode == 0, ran.stderr
    return [json.loads(line) for line in ran.stdout.splitlines()]


def undeclared(site, requests, folder):
    """Return the requests that want more than they declare, each with what it wants."""
    groups = {}
    for route, body in requests:
        declared = frozenset(OPERATIONS[route].needs(body))
        groups.setdefault(declared, []).append((route, body))
    wanting = []
    for number, (declared, group) in enumerate(groups.items()):
        outcomes = outcomes_in_node(site, declared, group, folder / str(number))
        for request, outcome in zip(group, outcomes, strict=True):
            if "load" in outcome or "built without" in str(outcome.get("refusal")):
                wanting.append((request, outcome))
    return wanting
