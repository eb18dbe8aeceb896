"""`openers`: find the best fixed sets, or score the player's own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import InputError, check_choice, check_range, quoted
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
from bestguess.wordle.opener_sets.scoring import OpenerSet, Scorer
from bestguess.wordle.opener_sets.selecting import Selection

MAX_TOP = 100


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
    scorer = Scorer(constraints, count, letter_counts, work)
    selection = Selection(constraints, top, always_win, scorer, work)
    with work.until_stopped():
        if given:
            selection.status, selection.sets = "evaluated", [(words, Bounds()) for words in given]
        elif objective == "identify":
            selection.maximise_groups()
        else:
            selection.cover_letters(model, objective)
            if constraints.required or not (selection.sets or selection.nearest):
                selection.add_partners(options.get("vocabulary"))

    scoring = work.with_grace()
    scorers = {n: Scorer(constraints, n, letter_counts, scoring) for n in {count, *map(len, given)}}
    shown = selection.sets or ([(selection.nearest, Bounds())] if selection.nearest else [])

    @cache
    def describe(words: Words, bounds: Bounds) -> OpenerSet:
        value = None if objective == "identify" else exact_total(model.value(words, objective))
        return scorers[len(words)].describe(words, value, bounds, crib)

    sets = [describe(words, bounds) for words, bounds in shown]
    partners = describe(selection.partners, Bounds()) if selection.partners else None
    free_play = None
    with scoring.until_stopped():
        free_play = _free_play(constraints, scoring)
    notices = game.notes + model.corpus.notes + selection.notices()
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
        status=selection.status,
        gap=selection.gap,
        found=bool(selection.sets),
        sets=tuple(sets),
        partners=partners,
        free_play=free_play,
        rude=constraints.policy.hidden(game, game.spell(game.answers)),
        interrupted=work.interrupted or scoring.interrupted,
        notes=notices,
        counts=counts,
    )


def _free_play(constraints: Constraints, work: Work) -> float:
    """Return the mean guesses of the engine's own play from the start."""
    start, policy = Position.start(constraints.game), constraints.policy
    ahead = replace(policy, strategy="lookahead")
    best = book(constraints.game, policy) or best_guesses(start, ahead, 1, work)
    return best[0].expected_guesses
