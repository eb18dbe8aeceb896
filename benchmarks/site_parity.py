"""Seeded requests of every kind, put to the full site's engine and to the local server."""

import json
import random
from typing import Any

from platforms import differences

from bestguess import wordle
from bestguess.words.bundled import bundled, labelled

POST = """async ([route, body]) => {
  const { asking } = await import("./static/engine/client.js");
  const reply = await asking(true)(route, body).catch((error) =>
    ({ refusal: { code: error.code, text: error.message } }));
  return JSON.stringify(reply);
}"""


def request(seed: int) -> tuple[str, dict[str, Any]]:
    draw = random.Random(seed)
    answer, other, word, *guesses = draw.sample(bundled("nyt-answers"), draw.randint(5, 6))
    rows = [f"{guess}:{wordle.feedback(guess, answer)}" for guess in guesses]
    game = {"rows": rows, "words": draw.choice(["nyt", "original"]), "hard": draw.random() < 0.3}
    two = [f"{row},{wordle.feedback(row[:5], other)}" for row in rows]
    category = draw.choice(sorted(labelled("categories")))
    secret, called = draw.choice(labelled("categories")[category]), draw.sample("eaiorsntl", 4)
    pattern = "".join(c if c in called or not c.isalpha() else "_" for c in secret)
    missed = "".join(c for c in called if c not in secret)
    kinds: list[tuple[str, dict[str, Any]]] = [
        ("/api/v1/wordle/suggest", game | {"puzzle": draw.choice([None, 900])}),
        ("/api/v1/hangman/suggest", {"pattern": pattern, "missed": missed, "limit": 50}),
        ("/api/v1/wordle/hint", game | {"level": 4, "exclude": [word]}),
        ("/api/v1/wordle/check", game | {"word": word}),
        ("/api/v1/wordle/explain", game | {"word": word}),
        ("/api/v1/wordle/feedback", {"guess": word, "answer": answer}),
        ("/api/v1/wordle/solve", game | {"words": "original", "tree": True}),
        ("/api/v1/wordle/suggest", {"rows": two, "boards": 2}),
        ("/api/v1/wordle/suggest", {"rows": ["planet:BBYBBY"], "length": 6, "hard": game["hard"]}),
        ("/page/wordle/outlook", game | {"word": answer}),
        ("/page/wordle/play", {"seed": seed, "played": guesses, "words": "nyt-2309"}),
        ("/page/hangman/play", {"seed": seed, "calls": called, "category": category}),
        ("/page/hangman/hint", {"seed": seed, "entries": [answer, other, secret]}),
        ("/api/v1/hangman/review", {"secret": secret, "letters": called}),
        ("/api/v1/hangman/hardest", {"length": 5, "dictionary": [answer, other, *guesses]}),
        ("/api/v1/wordle/suggest", {"answers": [answer, other, word], "guesses": guesses}),
        ("/api/v1/hangman/tables", {"category": category}),
        ("/api/v1/wordle/review", {"guesses": ["crane", *guesses, answer]}),
    ]
    return kinds[seed % len(kinds)]


def differing(page: Any, client: Any, count: int) -> list[str]:
    found = []
    for route, body in map(request, range(count)):
        ours = json.loads(page.evaluate(POST, [route, body]))
        theirs = client.post(route, json=body, headers={"X-Page": "1"})
        found += [f"{route} {body}{place}" for place in differences(ours, theirs.json())[:3]]
    return [place for place in found if ".nodes: " not in place]
