import asyncio
import threading

import httpx
import pytest
import schemathesis
from fastapi import Request
from hypothesis import HealthCheck, given, settings
from pydantic import ValidationError

from bestguess import hangman, to_json, wordle
from bestguess.common.options import declared, is_path
from bestguess.hangman.core import options as hangman_options
from bestguess.hangman.playing.match import later_round
from bestguess.web import queues
from bestguess.web.app import create_app
from bestguess.web.operations import OPERATIONS
from bestguess.web.schema import openapi, request_model
from bestguess.wordle.core import commands

SUGGEST = "/api/v1/wordle/suggest"


@pytest.mark.parametrize(
    ("route", "body", "flags"),
    [
        (
            "wordle/suggest",
            {"rows": ["crane:BYBBB"], "words": "original"},
            "crane:BYBBB --words original",
        ),
        ("wordle/suggest", {"rows": ["rigor:YGGGG"]}, "rigor:YGGGG"),
        ("wordle/feedback", {"guess": "roped", "answer": "power"}, "roped power"),
        ("wordle/explain", {"word": "weary"}, "weary"),
        ("wordle/review", {"guesses": ["tarse", "vigor"]}, "tarse vigor"),
        ("wordle/solve", {"rows": ["crane:BYBBB"], "hard": True}, "crane:BYBBB --hard"),
        ("hangman/suggest", {"pattern": "_a___a", "missed": "e"}, "_a___a --missed e"),
        ("hangman/tables", {}, ""),
        ("wordle/hint", {"rows": ["crane:GGGBB"], "level": 4}, "crane:GGGBB --level 4"),
        ("wordle/check", {"rows": ["crane:GGGBB"], "word": "crash"}, "crash crane:GGGBB"),
        (
            "hangman/review",
            {"secret": "cat", "letters": "atc", "category": "animals"},
            "cat atc --category animals",
        ),
        ("hangman/hardest", {"length": 3, "category": "body"}, "--length 3 --category body"),
    ],
)
def test_routes_return_what_json_prints(client, cli, route, body, flags):
    daily = route in ("wordle/suggest", "wordle/hint", "wordle/check", "wordle/review")
    undated = ("--puzzle", "none") if daily else ()
    printed = cli(f"{route.replace('/', ' ')} {flags} --json", *undated).json
    assert client.post(f"/api/v1/{route}", json=body).json() | {"nodes": 0} == printed | {
        "nodes": 0
    }


def test_lists_come_inline_and_candidates_can_be_limited(client):
    trap = {"answers": ["bound", "found", "hound", "mound"], "guesses": ["bumph"], "limit": 1}
    advice = client.post(SUGGEST, json=trap).json()
    assert (advice["suggestions"][0]["word"], advice["remaining"]) == ("bumph", 4)
    assert len(advice["candidates"]) == len(advice["boards"][0]["candidates"]) == 1
    pets = {"pattern": "___", "dictionary": ["cat", "bat", "dog"], "limit": 2}
    advice = client.post("/api/v1/hangman/suggest", json=pets).json()
    assert (advice["remaining"], len(advice["candidates"])) == (3, 2)


def test_the_openers_route_is_the_librarys_function(client):
    words = ["bound", "found", "crimp"]
    body = {"answers": words, "frequencies": words, "count": 2}
    assert client.post("/api/v1/wordle/openers", json=body).json() == to_json(
        wordle.openers(**body)
    )


def test_results_are_text_fit_to_post():
    assert str(wordle.suggest("crane:BYBBB")).startswith("Play SHOUT: 578 words left")
    assert str(hangman.suggest("_at", dictionary=["cat"])) == "Call C: 100% to hit, 100% to win."
    reviews = wordle.review("crane crash"), hangman.review("cat", "zcat", dictionary=["cat"])
    for text in map(str, reviews):
        assert ("skill" in text, "🟩" in text, "cra" in text.lower()) == (True, True, False)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Origin": "OWN"}, 200),
        ({"Host": "example.com"}, 403),
        ({"Host": "127.0.0.1.example.com"}, 403),
        ({"Origin": "http://example.com"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_foreign_hosts_and_origins_are_refused(client, address, headers, status):
    reply = client.get(
        "/progress/1",
        headers={name: value.replace("OWN", address) for name, value in headers.items()},
    )
    assert reply.status_code == status
    assert reply.headers["Content-Security-Policy"].startswith("default-src 'none'")


@pytest.mark.parametrize(
    ("route", "body"),
    [
        *(
            ("wordle/suggest", {key: __file__})
            for key in ("answers", "guesses", "past", "tree", "words")
        ),
        ("wordle/openers", {"frequencies": __file__}),
        ("wordle/solve", {"save_tree": "tree.json"}),
        ("wordle/solve", {"time_limit": 61}),
        ("hangman/tables", {"dictionary": __file__}),
    ],
)
def test_paths_and_excess_effort_are_refused_by_name(client, route, body):
    reply = client.post(f"/api/v1/{route}", json=body)
    assert (reply.status_code, reply.json()["detail"].split(":")[0]) == (422, *body)


def test_bodies_are_limited(client):
    assert client.post(SUGGEST, content=b" " * 1_000_001).status_code == 413
    assert client.post(SUGGEST, content=iter([b" " * 600_000] * 2)).status_code == 413


@pytest.mark.parametrize(
    "body",
    [b"{", b"[" * 100_000, b"\xff", b'{"rows": ["\\ud800:BBBBB"]}', b'{"top": NaN}'],
    ids=len,
)
def test_malformed_bodies_get_a_message(client, body):
    reply = client.post(SUGGEST, content=body, headers={"Content-Type": "application/json"})
    assert reply.status_code in (400, 422)
    assert reply.json()["detail"]


def test_work_stops_when_its_client_goes_away():
    """The work would never end by itself."""
    queue, started = queues.Queue(workers=1, waiting=0), threading.Event()

    def work(progress):
        while True:
            progress(0, 0, "Working")
            started.set()

    async def leave_once_started():
        await asyncio.to_thread(started.wait)
        return {"type": "http.disconnect"}

    request = Request({"type": "http", "headers": []}, leave_once_started)
    assert asyncio.run(queue.run(request, work)).status_code == 499
    assert (queue.present, queue.reports) == (0, {})


def in_process(app, *requests, route=SUGGEST):
    async def send():
        transport = httpx.ASGITransport(app)
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
            return await asyncio.gather(*(client.post(route, json=body) for body in requests))

    return asyncio.run(send())


def test_a_full_queue_answers_503():
    app = create_app(80)
    app.state.queues["quick"] = queues.Queue(workers=1, waiting=1)
    replies = in_process(app, *[{"rows": ["crane:BBBBB"]}] * 4)
    assert (
        sorted((r.status_code, r.headers.get("Retry-After")) for r in replies)
        == [(200, None)] * 2 + [(503, "1")] * 2
    )
    assert app.state.queues["quick"].present == 0


def test_a_request_over_its_time_is_stopped(monkeypatch):
    monkeypatch.setattr(queues, "MOST_SECONDS", -1)
    assert "over the limit" in in_process(create_app(80), {})[0].json()["detail"]


def test_a_port_in_use(cli, address):
    ran = cli("serve --no-browser --port", address.rpartition(":")[2])
    assert (ran.code, "it is in use" in ran.err) == (2, True)


@pytest.mark.parametrize(
    "route",
    [
        "wordle/suggest",
        "wordle/feedback",
        "wordle/explain",
        "wordle/review",
        "wordle/solve",
        "wordle/openers",
        "hangman/suggest",
        "hangman/tables",
        "wordle/hint",
        "wordle/check",
        "hangman/review",
    ],
)
@pytest.mark.slow
def test_generated_requests_never_give_500(client, address, route):
    schema = schemathesis.openapi.from_dict(client.get("/openapi.json").json())
    operation = schema[f"/api/v1/{route}"]["POST"]
    cases = operation.as_strategy() | operation.as_strategy(
        generation_mode=schemathesis.GenerationMode.NEGATIVE
    )

    @settings(
        max_examples=4,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(cases)
    def check(case):
        if isinstance(case.body, dict) and route in ("wordle/solve", "wordle/openers"):
            case.body["time_limit"] = 0.2
        response = case.call(base_url=address, timeout=120)
        assert response.status_code < 500
        case.validate_response(response, checks=[schemathesis.checks.response_schema_conformance])

    schemathesis.checks.load_all_checks()
    check()


def test_with_a_host_every_request_needs_the_token(serving):
    with serving("--host", "127.0.0.1") as (link, _), httpx.Client(trust_env=False) as phone:
        root, token = link.split("?token=")
        journal = {"url": f"{root}page/journal/read", "json": {}}
        for path in ("", "static/app.js", "openapi.json", "progress/1", f"?token={token[:-1]}é"):
            assert phone.get(root + path).status_code == 403
        assert phone.post(**journal).status_code == 403
        assert phone.get(link).status_code != 403
        assert phone.post(**journal).json()["games"] == []
        assert phone.post(**journal, headers={"Origin": "http://127.0.0.1:1"}).status_code == 403


def test_a_host_that_is_no_address(cli):
    ran = cli("serve --no-browser --port 0 --host my-laptop")
    assert (ran.code, "no IPv4 address" in ran.err) == (2, True)


def test_advice_does_not_queue_behind_reviews_or_proofs():
    app = create_app(80)
    app.state.queues |= dict.fromkeys(["reviews", "slow"], queues.Queue(workers=0, waiting=0))
    game = {"guesses": ["crane"]}
    assert in_process(app, game, route="/api/v1/wordle/review")[0].status_code == 503
    assert in_process(app, {"rows": ["crane:BYBBG"]})[0].status_code == 200


def test_a_class_list_is_words_and_never_a_path(client):
    reply = client.post("/page/hangman/play", json={"seed": 1, "entries": __file__})
    assert reply.status_code == 422
    reply = client.post("/page/hangman/play", json={"seed": 1, "entries": ["cat"], "calls": ["a"]})
    assert (reply.json()["pattern"], reply.json()["answer"]) == ("_a_", None)


def test_a_class_list_gives_clues_and_keys_but_no_secret(client):
    lesson = {"seed": 1, "entries": ["Ice cream"], "meanings": {"ice-cream": "a cold sweet"}}
    calls = ["z", "e", "hot cream", "ice cream"]
    board = client.post("/page/hangman/play", json=lesson | {"calls": calls[:3]}).json()
    assert (board["clue"], len(board["keys"]), board["answer"]) == ("a cold sweet", 26, None)
    board = client.post("/page/hangman/play", json=lesson | {"calls": calls}).json()
    assert (board["missed_calls"], board["answer"]) == (["z", "hotcream"], "ice cream")


def test_a_class_list_is_dealt_as_wordle_with_no_repeats(client):
    def play(number, *played):
        lesson = {"seed": 1, "entries": ["Planet", "sun", "ice cream"], "round": number}
        return client.post("/page/wordle/play", json=lesson | {"played": played})

    boards = [play(number).json() for number in (0, 1)]
    assert [board["words_to_come"] for board in boards] == [1, 0]
    assert play(2).status_code == 422
    planet = [board["length"] for board in boards].index(6)
    assert play(planet, "xxxxxt").json()["rows"][0]["feedback"] == "BBBBBG"
    assert play(planet, "planet").json()["answer"] == "planet"


def test_no_route_takes_a_string_for_an_option_that_may_name_a_file():
    options = declared(commands.Suggest) | declared(commands.Openers) | declared(commands.Solve)
    options |= declared(hangman_options.Hardest)
    paths = {name for name, (kind, _) in options.items() if is_path(kind)}
    assert paths >= {"answers", "dictionary", "frequencies", "checkpoint", "image"}
    for route, operation in OPERATIONS.items():
        model = request_model(operation)
        for name in paths:
            with pytest.raises(ValidationError) as refusal:
                model.model_validate(operation.example | {name: "words.txt"})
            assert name in [error["loc"][0] for error in refusal.value.errors()], route


def test_the_pages_schema_leaves_no_reply_untyped():
    described = openapi(page=True)
    assert described["paths"].keys() == OPERATIONS.keys()
    for route, path in described["paths"].items():
        assert path["post"]["responses"]["200"]["content"]["application/json"]["schema"], route


def test_the_page_gets_notices_and_refusals_without_their_remedies(client):
    page = {"x-page": "1"}
    absent = {"url": "/page/journal/remove", "json": {"id": 999}}
    assert "journal list" in client.post(**absent).json()["detail"]
    refusal = client.post(**absent, headers=page).json()["refusal"]
    assert (refusal["code"], "journal list" in refusal["text"]) == ("no-game", False)
    body = {"rows": ["crane:GGGBB"], "puzzle": 9000}
    notices = client.post(SUGGEST, json=body, headers=page).json()["notices"]
    assert "unknown-days" in [notice["code"] for notice in notices]


def test_a_late_round_of_hangman_is_the_one_that_playing_on_reaches():
    first = hangman.play(seed=1, category="animals")
    assert later_round(first, 3) == first.next().next().next()
