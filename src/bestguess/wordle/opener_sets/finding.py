"""`openers`: find the best fixed sets, or score the player's own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import InputError, check_choice, check_range, counted
from bestguess.common.results import Pictured, Tabular
from bestguess.common.storage import FilePath, check_output, files_in, write_atomically
from bestguess.engine.bounds import Bounds
from bestguess.engine.progress import Progress
from bestguess.engine.weights import exact_total
from bestguess.engine.work import Work
from bestguess.wordle.advising.strategies import best_guesses, book
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import MAX_ROWS
from bestguess.wordle.opener_sets.classic import OpenerModel, Words
from bestguess.wordle.opener_sets.identify import Identifier
from bestguess.wordle.opener_sets.scoring import OpenerSet, Scorer
from bestguess.wordle.opener_sets.wishes import OpenerOptions, Wishes, words_in

MAX_TOP = 100
# How many sets beyond those asked for may be turned down for not always winning.
_SPARE_SOLVES, _SPARE_SETS = 20, 400


@dataclass(frozen=True)
class Openers(Tabular, Pictured):
    """`status` is `optimal`, `infeasible`, `unproven` or `evaluated`; `gap` is HiGHS's.

    When no set meets the wishes, `found` is false and `sets` holds the nearest, if there is one.
    With required words, `partners` is the familiar set with the most groups, whatever it covers.
    If the program has no solution, that is the set found.
    `free_play` is the mean guesses of the engine's own play, to set beside each set's.
    """

    word_list: str
    corpus: str
    corpus_words: int
    objective: str
    letter_counts: dict[str, int]
    rare_letters: str
    filtered: int
    status: str
    gap: float | None
    found: bool
    sets: tuple[OpenerSet, ...]
    partners: OpenerSet | None
    free_play: float | None
    rude: tuple[str, ...]
    interrupted: bool
    notices: tuple[str, ...]
    counts: dict[str, float] = field(default_factory=dict, repr=False)  # of the filtered words

    _TABLE = "sets"
    _NESTED = ("crib", "singles")
    _PICTURE = "bestguess.wordle.pictures:frequencies"


@dataclass
class _Findings:
    status: str
    sets: list[tuple[Words, Bounds]] = field(default_factory=list)
    nearest: Words | None = None
    partners: Words | None = None
    gap: float | None = None
    why: str = ""


def openers(
    count: int = choices.OPENER_COUNT,
    *,
    top: int = choices.OPENER_SETS,
    objective: choices.OpenerObjective = choices.OPENER_OBJECTIVE,
    evaluate: str | Iterable[str | Sequence[str]] = (),
    always_win: bool = False,
    crib: bool = False,
    save_model: FilePath | None = None,
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[OpenerOptions],
) -> Openers:
    """The `top` best sets of `count` words. Each entry of `evaluate` is a set to score instead."""
    check_choice("objective", objective, choices.OpenerObjective)
    check_range("top", top, 1, MAX_TOP)
    work, model = Work(jobs, progress, time_limit), OpenerModel(count, **options)
    game = model._wishes.game
    given = [
        words_in(game, entry) for entry in ([evaluate] if isinstance(evaluate, str) else evaluate)
    ]
    for words in given:
        check_range("the number of words in a set", len(words), 1, MAX_ROWS)
    if save_model is not None:
        if objective == "identify":
            raise InputError("the identify objective is no integer program, so it has no LP file")
        check_output(save_model, files_in(options))
        write_atomically(save_model, model.to_lp(objective))
    letter_counts = model.count_letters()
    findings = _Findings("evaluated" if given else "unproven", [(w, Bounds()) for w in given])
    with work.until_stopped():
        judge = Scorer(model._wishes, count, letter_counts, work)
        if objective == "identify" and not given:
            _identify(findings, model._wishes, top, judge, always_win, work)
        elif not given:
            _cover(findings, model, objective, top, judge if always_win else None, work)
            if model._wishes.required or not (findings.sets or findings.nearest):
                findings.partners = _most_groups(
                    model._wishes, options.get("vocabulary"), judge, work
                )
                findings.nearest = findings.nearest or findings.partners
            if model._wishes.required and findings.status == "infeasible" and findings.partners:
                # The player asked for company for their word, and covering letters is only a means.
                usable = not always_win or judge.always_wins(findings.partners)
                findings.sets = [(findings.partners, Bounds())] * usable
    scoring = work.with_grace()
    scorers = {
        n: Scorer(model._wishes, n, letter_counts, scoring) for n in {count, *map(len, given)}
    }
    shown = findings.sets or ([(findings.nearest, Bounds())] if findings.nearest else [])

    @cache
    def describe(words: Words, bounds: Bounds) -> OpenerSet:
        value = None if objective == "identify" else exact_total(model._value(words, objective))
        return scorers[len(words)].describe(words, value, bounds, crib)

    sets, free_play = [describe(*found) for found in shown], None
    partners = describe(findings.partners, Bounds()) if findings.partners else None
    with scoring.until_stopped():
        free_play = _free_play(model._wishes, scoring)
    notices = game.notices + model._corpus.notices + _shortfall(findings, 0 if given else top)
    unlisted = [word for words, _ in shown for word in words if word not in game.index]
    notices += tuple(
        f"{game.name} does not accept {game.spelling.upper(w)}." for w in dict.fromkeys(unlisted)
    )
    counts = model.filter_words()
    return Openers(
        word_list=game.name,
        corpus=model._corpus.name,
        corpus_words=len(model._corpus.weights),
        objective=objective,
        letter_counts=letter_counts,
        rare_letters=model.rare_letters(),
        filtered=len(counts),
        status=findings.status,
        gap=findings.gap,
        found=bool(findings.sets),
        sets=tuple(sets),
        partners=partners,
        free_play=free_play,
        rude=model._wishes.policy.hidden(game, game.spell(game.answers)),
        interrupted=work.interrupted or scoring.interrupted,
        notices=notices,
        counts=counts,
    )


def _most_groups(
    wishes: Wishes, vocabulary: choices.Vocabulary | None, scorer: Scorer, work: Work
) -> Words | None:
    """Of familiar words, unless the player chose a vocabulary or the list is their own."""
    policy = replace(
        wishes.policy,
        vocabulary=vocabulary or ("all" if wishes.game.source == "own" else "familiar"),
    )
    _identify(findings := _Findings(""), replace(wishes, policy=policy), 1, scorer, False, work)
    return findings.nearest


def _free_play(wishes: Wishes, work: Work) -> float:
    start, policy = Position.start(wishes.game), wishes.policy
    ahead = replace(policy, strategy="lookahead")
    return (book(wishes.game, policy) or best_guesses(start, ahead, 1, work))[0].expected_guesses


def _shortfall(findings: _Findings, wanted: int) -> tuple[str, ...]:
    if findings.sets and findings.status == "infeasible":
        return (f"The set shown tells the most answers apart, since {findings.why}.",)
    if findings.sets:
        fewer = f"Only {counted(len(findings.sets), 'set')} could be found."
        return (fewer,) * (len(findings.sets) < wanted)
    verdict = "No such set exists" if findings.status == "infeasible" else "No such set was found"
    offer = " The set shown comes nearest." if findings.nearest else ""
    if findings.partners and findings.nearest == findings.partners:
        offer = " Covering letters is only a means: the set shown tells the most answers apart."
    return (f"{verdict}: {findings.why or 'the search was stopped'}.{offer}",)


def _none_wins(tried: int) -> str:
    return f"of the {counted(tried, 'best set')}, none always wins"


def _cover(
    findings: _Findings,
    model: OpenerModel,
    objective: str,
    top: int,
    judge: Scorer | None,
    work: Work,
) -> None:
    tried = 0
    for words, outcome in model._solutions(objective, top + _SPARE_SOLVES * bool(judge), work):
        if words is None:
            if outcome.status == "infeasible":
                findings.status = "optimal" if findings.sets else "infeasible"
            break
        tried += 1
        if judge and not judge.always_wins(words):
            findings.nearest, findings.why = findings.nearest or words, _none_wins(tried)
            continue
        findings.sets.append((words, outcome.bounds))
        findings.gap = outcome.gap
        if len(findings.sets) == top:
            findings.status = "optimal" if outcome.bounds.proven else "unproven"
            break
    if findings.status == "infeasible" and not tried:
        findings.why = model._why_none()


def _identify(
    findings: _Findings, wishes: Wishes, top: int, scorer: Scorer, always_win: bool, work: Work
) -> None:
    pool = list(filter(wishes.offerable, wishes.allowed(wishes.game.words)))
    if len(pool) < wishes.free:
        findings.status, findings.why = (
            "infeasible",
            f"the wishes leave {counted(len(pool), 'word')}",
        )
        return
    places = top + (_SPARE_SETS if always_win else 20)
    ranked = [wishes.required] * (wishes.required_letters <= wishes.given_letters)
    exhaustive = True
    if wishes.free:
        identifier = Identifier(wishes, pool, places, work)
        exhaustive, ranked = identifier.search(), identifier.sets()
    sizes = {words: [len(rows) for rows in scorer.groups(words)] for words in ranked}
    ranked.sort(key=lambda words: (-len(sizes[words]), -sizes[words].count(1)))
    findings.nearest = next(iter(ranked), None)
    for words in ranked:
        if len(findings.sets) < top and (not always_win or scorer.always_wins(words)):
            clashes = len(wishes.game.answers) - len(sizes[words])
            findings.sets.append((words, Bounds(clashes if exhaustive else 0, clashes)))
    if exhaustive and (len(findings.sets) == top or len(ranked) < places):
        findings.status = "optimal" if findings.sets else "infeasible"
    if ranked:
        findings.why = _none_wins(len(ranked))
    elif not work.stopped:
        findings.why = "no set that was tried has all the required letters"
