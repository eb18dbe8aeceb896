"""`openers`: find the best fixed sets, or score the player's own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import InputError, check_choice, check_range, counted, quoted
from bestguess.common.notices import Noted
from bestguess.common.results import Pictured, Tabular
from bestguess.common.storage import FilePath, check_output, files_in, write_atomically
from bestguess.engine.bounds import Bounds
from bestguess.engine.progress import Progress
from bestguess.engine.weights import exact_total
from bestguess.engine.work import Work
from bestguess.wordle.advising.strategies import best_guesses, book
from bestguess.wordle.core.commands import OpenerOptions
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import MAX_ROWS
from bestguess.wordle.opener_sets.classic import LetterCover, Words
from bestguess.wordle.opener_sets.constraints import Constraints, words_in
from bestguess.wordle.opener_sets.identify import SetSearch
from bestguess.wordle.opener_sets.scoring import OpenerSet, Scorer

MAX_TOP = 100
# How many sets beyond those asked for may be turned down for not always winning.
_SPARE_SOLVES, _SPARE_SETS = 20, 400


@dataclass(frozen=True)
class Openers(Tabular, Pictured, Noted):
    """The best fixed sets of openers, or the figures of your own.

    Attributes:
        word_list: The name of the game's list.
        corpus: The name of the corpus that letters and words were counted in.
        corpus_words: How many of its words have the game's length.
        objective: What was maximised.
        letter_counts: How often each letter occurs in those words.
        rare_letters: The letters that a set has no room for.
        filtered: How many words have no repeated or rare letter.
        status: `optimal`; `unproven`; `infeasible` if no set meets the constraints; `partners` if
            no set covers the letters and `partners` is the set found; or `evaluated` for your own.
        gap: The solver's relative gap between its set and its bound.
        found: A set was found. If not, `sets` holds the nearest one, if there is any.
        sets: The sets, best first.
        partners: The familiar set with the most groups, whatever letters it covers. It is sought
            when words are required, or when no set covers the letters.
        free_play: The mean guesses of the engine's own play, to set beside each set's.
        rude: The answers that a screen should leave out.
        interrupted: Ctrl-C stopped the work.
        counts: The corpus's count of each filtered word.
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
    counts: dict[str, float] = field(default_factory=dict, repr=False)

    _TABLE = "sets"
    _NESTED = ("crib", "singles")
    _PICTURE = "bestguess.wordle.pictures:frequencies"


@dataclass
class _Findings:
    """What a search has found so far. It is filled in place, so that a stop loses nothing."""

    status: str
    sets: list[tuple[Words, Bounds]] = field(default_factory=list)
    nearest: Words | None = None
    partners: Words | None = None
    gap: float | None = None
    why: str = ""  # the reason, if there is no set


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
    """Find words to open every game with, whatever the feedback, or score your own.

    Args:
        count: The number of words in a set, from 1 to 5.
        top: How many different sets to find.
        objective: What to maximise.
        evaluate: Sets to score, in place of a search. Each is a list or a string of words.
        always_win: Pass over the sets after which a game can be lost.
        crib: Work out what to play next for each feedback.
        save_model: Where to write the integer program, as an LP file.
        time_limit: Stop after so many seconds, with the best sets so far.
        jobs: How many threads to use. The default is one for each core.
        progress: Called now and then with the steps done, their total and a status.
        **options: The game, the corpus and what is asked of a set.
    """
    check_choice("objective", objective, choices.OpenerObjective)
    check_range("top", top, 1, MAX_TOP)
    work, model = Work(jobs, progress, time_limit), LetterCover(count, **options)
    constraints, game = model.constraints, model.constraints.game
    entries = [evaluate] if isinstance(evaluate, str) else evaluate
    given = [words_in(game, entry) for entry in entries]
    for words in given:
        check_range("the number of words in a set", len(words), 1, MAX_ROWS)
    if save_model is not None:
        if objective == "identify":
            raise InputError("the identify objective is no integer program, so it has no LP file")
        if Path(save_model).suffix.lower() not in ("", ".lp"):
            raise InputError(f"the program is an LP file, so {quoted(save_model)} must end in .lp")
        check_output(save_model, files_in(options))
        write_atomically(save_model, model.to_lp(objective))
    letter_counts = model.count_letters()
    findings = _Findings("evaluated" if given else "unproven", [(w, Bounds()) for w in given])
    with work.until_stopped():
        scorer = Scorer(constraints, count, letter_counts, work)
        if objective == "identify" and not given:
            _identify(findings, constraints, top, scorer, always_win, work)
        elif not given:
            _cover(findings, model, objective, top, scorer, always_win, work)
            if constraints.required or not (findings.sets or findings.nearest):
                _add_partners(
                    findings, constraints, options.get("vocabulary"), scorer, always_win, work
                )

    scoring = work.with_grace()
    scorers = {n: Scorer(constraints, n, letter_counts, scoring) for n in {count, *map(len, given)}}
    shown = findings.sets or ([(findings.nearest, Bounds())] if findings.nearest else [])

    @cache
    def describe(words: Words, bounds: Bounds) -> OpenerSet:
        value = None if objective == "identify" else exact_total(model.value(words, objective))
        return scorers[len(words)].describe(words, value, bounds, crib)

    sets = [describe(words, bounds) for words, bounds in shown]
    partners = describe(findings.partners, Bounds()) if findings.partners else None
    free_play = None
    with scoring.until_stopped():
        free_play = _free_play(constraints, scoring)
    notices = game.notes + model.corpus.notes + _shortfall(findings, 0 if given else top)
    unlisted = [word for words, _ in shown for word in words if word not in game.index]
    notices += tuple(
        f"{game.name} does not accept {game.spelling.upper(w)}." for w in dict.fromkeys(unlisted)
    )
    counts = model.filter_words()
    return Openers(
        word_list=game.name,
        corpus=model.corpus.name,
        corpus_words=len(model.corpus.weights),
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
        rude=constraints.policy.hidden(game, game.spell(game.answers)),
        interrupted=work.interrupted or scoring.interrupted,
        notes=notices,
        counts=counts,
    )


def _add_partners(
    findings: _Findings,
    constraints: Constraints,
    vocabulary: choices.Vocabulary | None,
    scorer: Scorer,
    always_win: bool,
    work: Work,
) -> None:
    """Find the set with the most groups: of familiar words, unless the list is the user's own."""
    vocabulary = vocabulary or ("all" if constraints.game.source == "own" else "familiar")
    familiar = replace(constraints, policy=replace(constraints.policy, vocabulary=vocabulary))
    most_groups = _Findings("unproven")
    _identify(most_groups, familiar, 1, scorer, False, work)
    partners = findings.partners = most_groups.nearest
    findings.nearest = findings.nearest or partners
    # The player asked for company for their word, and covering letters is only a means to that.
    is_wanted = constraints.required and findings.status == "infeasible"
    if is_wanted and partners and (not always_win or scorer.always_wins(partners)):
        findings.status, findings.sets = "partners", [(partners, Bounds())]


def _free_play(constraints: Constraints, work: Work) -> float:
    """Return the mean guesses of the engine's own play from the start."""
    start, policy = Position.start(constraints.game), constraints.policy
    ahead = replace(policy, strategy="lookahead")
    return (book(constraints.game, policy) or best_guesses(start, ahead, 1, work))[
        0
    ].expected_guesses


def _shortfall(findings: _Findings, wanted: int) -> tuple[str, ...]:
    """Explain why the sets are fewer than those asked for, or of another kind."""
    if findings.status == "partners":
        return (f"The set shown tells the most answers apart, since {findings.why}.",)
    if len(findings.sets) >= wanted:
        return ()
    if findings.sets:
        return (f"Only {counted(len(findings.sets), 'set')} could be found.",)
    verdict = "No such set exists" if findings.status == "infeasible" else "No such set was found"
    offer = " The set shown comes nearest." if findings.nearest else ""
    if findings.partners and findings.nearest == findings.partners:
        offer = " Covering letters is only a means: the set shown tells the most answers apart."
    return (f"{verdict}: {findings.why or 'the search was stopped'}.{offer}",)


def _none_wins(tried: int) -> str:
    return f"of the {counted(tried, 'best set')}, none always wins"


def _cover(
    findings: _Findings,
    model: LetterCover,
    objective: str,
    top: int,
    scorer: Scorer,
    always_win: bool,
    work: Work,
) -> None:
    """Take sets from the integer program, until there are `top` of them."""
    tried, most = 0, top + _SPARE_SOLVES if always_win else top
    for words, outcome in model.solutions(objective, most, work):
        if words is None:
            if outcome.status == "infeasible":
                findings.status = "optimal" if findings.sets else "infeasible"
            break
        tried += 1
        if always_win and not scorer.always_wins(words):
            findings.nearest, findings.why = findings.nearest or words, _none_wins(tried)
            continue
        findings.sets.append((words, outcome.bounds))
        findings.gap = outcome.gap
        if len(findings.sets) == top:
            findings.status = "optimal" if outcome.bounds.proven else "unproven"
            break
    if findings.status == "infeasible" and not tried:
        findings.why = model.why_infeasible()


def _identify(
    findings: _Findings,
    constraints: Constraints,
    top: int,
    scorer: Scorer,
    always_win: bool,
    work: Work,
) -> None:
    """Search for the `top` sets with the most groups."""
    pool = list(filter(constraints.offerable, constraints.allowed(constraints.game.words)))
    if len(pool) < constraints.free:
        findings.status = "infeasible"
        findings.why = f"the constraints leave {counted(len(pool), 'word')}"
        return
    places = top + (_SPARE_SETS if always_win else 20)  # ties are broken among the spare ones
    if constraints.free:
        search = SetSearch(constraints, pool, places, work)
        exhaustive = search.search()
        ranked = search.sets()
    else:
        exhaustive = True
        ranked = (
            [constraints.required]
            if constraints.required_letters <= constraints.given_letters
            else []
        )
    sizes = {words: [len(rows) for rows in scorer.groups(words)] for words in ranked}
    ranked.sort(key=lambda words: (-len(sizes[words]), -sizes[words].count(1)))
    findings.nearest = next(iter(ranked), None)
    for words in ranked:
        if len(findings.sets) < top and (not always_win or scorer.always_wins(words)):
            collisions = len(constraints.game.answers) - len(sizes[words])
            findings.sets.append((words, Bounds(collisions if exhaustive else 0, collisions)))
    if exhaustive and (len(findings.sets) == top or len(ranked) < places):
        findings.status = "optimal" if findings.sets else "infeasible"
    if ranked:
        findings.why = _none_wins(len(ranked))
    elif not work.stopped:
        findings.why = "no set that was tried has all the required letters"
