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
from bestguess.player.store import opened
from bestguess.wordle.core.history import day_of

PAUSE_SECONDS, TIMEOUT_SECONDS, BACKOFF_SECONDS = 0.25, 10.0, 1.0
_RETRIES = 3
_LONGEST_WAIT = 60  # that a Retry-After header may ask for
_PATIENCE = 3  # days in a row that may fail before the server is taken to be down
_MOST_BYTES = 10_000


class _Retry(Retry):
    def parse_retry_after(self, retry_after: str) -> float:
        return min(super().parse_retry_after(retry_after), _LONGEST_WAIT)


def update_past(*, source: str = choices.PAST_SOURCE, progress: Progress | None = None) -> Past:
    """Fetch each unknown day before today from `source`/YYYY-MM-DD.json, keeping each at once."""
    if not re.match(r"https?://[^/\s]", source):
        raise InputError(f"the source must be an http or https address, not {quoted(source)}")
    with opened(writing=True) as store:
        wanted = missing_days(known_answers(store))
    added, failures, skipped, interrupted = 0, 0, [], False
    try:
        with _session() as session:
            for done, number in enumerate(wanted):
                day = day_of(number)
                if progress:
                    progress(done, len(wanted), f"Fetching {day}")
                time.sleep(PAUSE_SECONDS * bool(done))
                try:
                    answer, failures = _fetch(session, source, day), 0
                except requests.RequestException:
                    answer, failures = None, failures + 1
                if answer:
                    with opened(writing=True) as store:
                        added += merge(store, [(number, answer)], known_answers(store))[0]
                else:
                    skipped.append(day)
                if failures == _PATIENCE:
                    break
    except KeyboardInterrupt:
        interrupted = True
    notice = f"No answer came for {counted(len(skipped), 'day')} ({examples(skipped)})."
    result = replace(
        past(), added=added, interrupted=interrupted, notices=(notice,) * bool(skipped)
    )
    if failures == _PATIENCE or (failures and failures == len(wanted)):
        with keeping(result):
            raise InputError(f"{source} is not answering; what came is kept, so try again later")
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
    """None if the reply is not that day's puzzle."""
    address = f"{source.rstrip('/').removesuffix('/YYYY-MM-DD.json')}/{day}.json"
    with session.get(address, timeout=TIMEOUT_SECONDS, stream=True) as reply:
        if reply.status_code == 404:
            return None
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
