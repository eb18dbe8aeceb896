"""`past update`: fetching the missing days. Nothing else in the package uses the network."""

import json
import re
import time
from dataclasses import replace
from datetime import date

import requests
from requests.adapters import HTTPAdapter
from urllib3 import Retry

from bestguess import __version__
from bestguess.common import choices
from bestguess.common.errors import InputError, counted, examples, quoted
from bestguess.common.storage import keeping
from bestguess.engine.progress import Progress
from bestguess.player.answers import Past, known_answers, merge, missing_days, past
from bestguess.player.daily import NYT, daily_game
from bestguess.player.store import opened

PAUSE_SECONDS, TIMEOUT_SECONDS, BACKOFF_SECONDS = 0.25, 10.0, 1.0
_RETRIES = 3
_LONGEST_WAIT = 60  # that a Retry-After header may ask for
_PATIENCE = 3  # days in a row that may fail before the server is taken to be down
_MOST_BYTES = 10_000


class _Refused(Exception):
    """The server answered with this status, and asking again would not help."""


class _Retry(Retry):
    def parse_retry_after(self, retry_after: str) -> float:
        return min(super().parse_retry_after(retry_after), _LONGEST_WAIT)


def update_past(*, source: str = choices.PAST_SOURCE, progress: Progress | None = None) -> Past:
    """Fetch the NYT's answer for each unknown day before today, and keep each as it comes.

    Args:
        source: The address under which each day is `YYYY-MM-DD.json`.
        progress: Called before each day is asked for.
    """
    if not re.match(r"https?://[^/\s]", source):
        raise InputError(f"the source must be an http or https address, not {quoted(source)}")
    nyt = daily_game()
    with opened(writing=True) as store:
        wanted = missing_days(known_answers(store), nyt)
    added, failures, skipped, interrupted, refusal = 0, 0, [], False, ""
    try:
        with _session() as session:
            for done, day in enumerate(wanted):
                if progress:
                    progress(done, len(wanted), f"Fetching {day}")
                if done:
                    time.sleep(PAUSE_SECONDS)
                try:
                    answer, failures = _fetch(session, source, day), 0
                except requests.RequestException:
                    answer, failures = None, failures + 1
                if answer:
                    with opened(writing=True) as store:
                        added += merge(store, NYT, [(day, answer)], known_answers(store))[0]
                else:
                    skipped.append(day)
                if failures in (_PATIENCE, len(wanted)):
                    refusal = "is not answering; what came is kept, so try again later"
                    break
    except _Refused as refused:
        refusal = f"refused the request (HTTP {refused}); what came is kept"
    except KeyboardInterrupt:
        interrupted = True
    note = f"No answer came for {counted(len(skipped), 'day')} ({examples(skipped)})."
    result = replace(past(), added=added, interrupted=interrupted, notes=(note,) if skipped else ())
    if refusal:
        with keeping(result):
            raise InputError(f"{source} {refusal}")
    return result


def _session() -> requests.Session:
    session = requests.Session()
    session.headers["User-Agent"] = f"bestguess/{__version__}"
    retry = _Retry(
        _RETRIES, backoff_factor=BACKOFF_SECONDS, status_forcelist=(429, 500, 502, 503, 504)
    )
    for scheme in ("http://", "https://"):
        session.mount(scheme, HTTPAdapter(max_retries=retry))
    return session


def _fetch(session: requests.Session, source: str, day: date) -> str | None:
    """Return a day's answer, or None if the reply is not that day's puzzle."""
    address = f"{source.rstrip('/').removesuffix('/YYYY-MM-DD.json')}/{day}.json"
    with session.get(address, timeout=TIMEOUT_SECONDS, stream=True) as reply:
        if reply.status_code == 404:
            return None
        if 400 <= reply.status_code < 500:
            raise _Refused(reply.status_code)
        reply.raise_for_status()
        body, deadline = b"", time.monotonic() + TIMEOUT_SECONDS
        for byte in reply.iter_content(1):  # so that a trickle cannot outlast the deadline
            body += byte
            if time.monotonic() > deadline:
                raise requests.Timeout
            if len(body) > _MOST_BYTES:
                return None
    try:
        puzzle = json.loads(body)
    except (ValueError, RecursionError):
        return None
    match puzzle:
        case {"solution": str(answer)} if puzzle.get("print_date", str(day)) == str(day):
            return answer.lower() if re.fullmatch("[A-Za-z]{5}", answer) else None
    return None
