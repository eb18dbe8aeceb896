"""The server's start, its advice over real games, and 20 clients at once. Needs Linux."""

import argparse
import json
import random
import re
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import httpx
from harness import BESTGUESS, check, percentiles, warm

from bestguess import hangman, to_json, wordle
from bestguess.wordle.core.history import snapshot


def megabytes(process: int, kind: str) -> int:
    return int(Path(f"/proc/{process}/status").read_text().split(f"{kind}:")[1].split()[0]) // 1024


def real_games(client: httpx.Client, answers: list[str]) -> None:
    seconds = []
    for answer in answers:
        rows: list[str] = []
        while not rows or not rows[-1].startswith(answer):
            start = time.perf_counter()
            guess = client.post("wordle/suggest", json={"rows": rows}).json()["suggestions"][0][
                "word"
            ]
            seconds.append(time.perf_counter() - start)
            rows.append(f"{guess}:{wordle.feedback(guess, answer)}")
    print(f"advice over {len(answers)} real games: {percentiles(seconds)}")


def advice_under_load(client: httpx.Client, answers: list[str]) -> None:
    def slow(route: str, body: dict[str, Any]) -> None:
        client.post(f"wordle/{route}", json=body).raise_for_status()

    with ThreadPoolExecutor(4) as others:
        proof = others.submit(slow, "solve", {"hard": True, "time_limit": 20})
        for opener in ("fuzzy", "mamma", "queue"):
            others.submit(slow, "review", {"guesses": [opener, "might", "fight", "light"]})
        seconds = []
        for answer in answers:
            start, row = time.perf_counter(), f"stare:{wordle.feedback('stare', answer)}"
            client.post("wordle/suggest", json={"rows": [row]}).raise_for_status()
            seconds.append(time.perf_counter() - start)
            if proof.done():
                break
            time.sleep(0.2)
    print(f"second guesses beside three reviews and a proof: {percentiles(seconds)}", flush=True)


def questions(answers: list[str]) -> list[tuple[str, dict[str, Any], Any]]:
    """Requests, each with the library's own answer."""
    asked = []
    for answer in answers:
        rows = [f"crane:{wordle.feedback('crane', answer)}"]
        pattern = re.sub("[^ae]", "_", answer)
        asked += [
            ("wordle/suggest", {"rows": rows}, wordle.suggest(rows)),
            ("wordle/suggest", {"rows": rows, "hard": True}, wordle.suggest(rows, hard=True)),
            ("wordle/explain", {"word": answer}, wordle.explain(answer)),
            ("wordle/review", {"guesses": ["tarse", answer]}, wordle.review(["tarse", answer])),
            ("wordle/solve", {"rows": rows}, wordle.solve(rows)),
            (
                "wordle/openers",
                {"evaluate": [f"crane,{answer},jumpy,light"]},
                wordle.openers(evaluate=f"crane,{answer},jumpy,light"),
            ),
            ("hangman/suggest", {"pattern": pattern}, hangman.suggest(pattern)),
        ]
    return [(route, body, json.loads(json.dumps(to_json(result)))) for route, body, result in asked]


def crowd(client: httpx.Client, process: int, answers: list[str]) -> None:
    def ask(question: tuple[str, dict[str, Any], Any]) -> int:
        route, body, expected = question
        reply = client.post(route, json=body)
        if reply.is_success:
            check(reply.json() | {"nodes": 0}, expected | {"nodes": 0})
        return reply.status_code

    asked, draw, statuses = questions(answers), random.Random(0), Counter[int]()
    with ThreadPoolExecutor(20) as clients:
        for _ in range(4):
            statuses.update(clients.map(ask, draw.choices(asked, k=500)))
            print(
                f"{dict(statuses)}: {megabytes(process, 'VmRSS')} MB, "
                f"peak {megabytes(process, 'VmHWM')} MB",
                flush=True,
            )
    check(set(statuses), {200})


def main(answers: list[str]) -> None:
    warm("wordle suggest crane:BYBBB")
    warm("hangman suggest _a___a")
    start, command = time.perf_counter(), [BESTGUESS, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[3]
            client = httpx.Client(base_url=f"{address}api/v1/", timeout=120, trust_env=False)
            client.get(address).raise_for_status()
            client.post("wordle/suggest", json={}).raise_for_status()
            print(f"the page and its first advice: {time.perf_counter() - start:.2f} s")
            real_games(client, answers[:100])
            advice_under_load(client, answers[100:])
            crowd(client, server.pid, answers[:20])
        finally:
            server.kill()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.parse_args()
    real = list(snapshot().values())
    main(random.Random(0).sample(real, len(real)))
