import re
import subprocess
import sys

import httpx
import pytest


@pytest.fixture(scope="session")
def address():
    """A real server on a free port of this computer."""
    command = [sys.executable, "-m", "bestguess", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield re.search(r"http://[\d.:]+", server.stdout.readline())[0]
        server.kill()


@pytest.fixture
def client(address):
    with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
        yield client
