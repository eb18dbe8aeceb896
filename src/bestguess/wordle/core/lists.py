"""The word lists that the options name: bundled, built from wordfreq, or the user's own."""

from dataclasses import dataclass, replace

import numpy as np

from bestguess.common import choices
from bestguess.common.errors import InputError, check_range, counted
from bestguess.common.notices import Notes
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.rules import MAX_LENGTH, MIN_LENGTH
from bestguess.words.bundled import WORDLE_LISTS, bundled
from bestguess.words.frequency import check_language
from bestguess.words.generated import RULES, generated
from bestguess.words.kinds import Kind
from bestguess.words.languages import UNOFFICIAL, language_words
from bestguess.words.lexicon import look_up
from bestguess.words.reading.wordfile import WordList, WordSource, read_words
from bestguess.words.spelling import Spelling

# A built list keeps this many words; past that, wordfreq holds mostly junk.
_BUILT_WORDS = 12_000


@dataclass(frozen=True)
class Lists:
    """The answers and the accepted guesses of a game, before they are weighed."""

    name: str
    answers: WordList
    guesses: frozenset[str]
    spelling: Spelling
    bundled: str | None = None  # the name of the bundled list, if it is one
    built: bool = False  # whether it was made from word frequencies
    notes: Notes = ()


def read_list(
    source: WordSource, spelling: Spelling, options: Options, wanted: str = "answer"
) -> WordList:
    """Read one of the user's lists, as the options say that files are to be read."""
    column, encoding = options.get("column"), options.get("encoding")
    return read_words(source, spelling, column, encoding=encoding, wanted=wanted)


def choose_lists(default: choices.WordList, options: Options) -> Lists:
    """Return the lists that the options name, or else the bundled list `default`."""
    name, lang, length = options.get("words"), options.get("lang"), options.get("length")
    rule = RULES.get(name or "")
    symbols = options.get("symbols") or ""
    if rule:
        symbols = rule.symbols + symbols
    spelling = Spelling(lang, options.get("accents"), "".join(dict.fromkeys(symbols)) or None)
    if length is not None:
        check_range("length", length, MIN_LENGTH, MAX_LENGTH)
    if lang is not None:
        check_language(lang)
    if rule:
        check_range(
            f"the length of {name}", length or rule.usual, rule.lengths[0], rule.lengths[-1]
        )
    elif name is not None and (lang not in (None, "en") or length not in (None, 5)):
        raise InputError(
            f"the {name} list is English with 5 letters: drop words, or lang and length"
        )
    if options.get("answers") is not None or options.get("guesses") is not None:
        return _users_lists(options, spelling)
    if name is None and (lang is not None or length not in (None, 5)):
        return _built_lists(replace(spelling, lang=lang or "en"), length or 5)
    return _bundled_lists(name or default, spelling, length)


def _bundled_lists(name: choices.WordList, spelling: Spelling, length: int | None) -> Lists:
    if rule := RULES.get(name):
        words = generated(name, length or rule.usual)
        title = name if length in (None, rule.usual) else f"{name}, {length} symbols"
        listed = WordList(title, dict.fromkeys(words, 1.0))
        return Lists(title, listed, frozenset(words), spelling, name, notes=rule.notices)
    answers, guesses = map(bundled, WORDLE_LISTS[name])
    listed = WordList(name, dict.fromkeys(answers, 1.0))
    return Lists(name, listed, frozenset(guesses), spelling, bundled=name)


def _built_lists(spelling: Spelling, length: int) -> Lists:
    """The answers are the familiar base forms, or in a short list the words best known."""
    words = language_words(spelling, length)
    if not words:
        raise InputError(f"wordfreq has no {spelling.lang} word of {length} letters")
    lexicon = look_up(words, spelling)
    odd = lexicon.rude | lexicon.of_kind(Kind.NAME | Kind.ABBREVIATION | Kind.FUNCTION)
    fair = lexicon.familiar & ~odd & ~lexicon.of_kind(Kind.INFLECTED)
    order = np.lexsort((odd, lexicon.size, ~fair))[:_BUILT_WORDS].tolist()
    kept, name = [words[n] for n in order], f"{spelling.lang}, {length} letters, from wordfreq"
    answers = WordList(name, dict.fromkeys(kept[: int(fair.sum()) or 20], 1.0))
    return Lists(name, answers, frozenset(kept), spelling, built=True, notes=(UNOFFICIAL,))


def _users_lists(options: Options, spelling: Spelling) -> Lists:
    """Read the user's files. A bundled list named beside one of them supplies the other."""
    name, length = options.get("words"), options.get("length")
    answers, guesses = (
        None if source is None else read_list(source, spelling, options, role)
        for role, source in (("answer", options.get("answers")), ("guess", options.get("guesses")))
    )
    if name is not None:
        if answers and guesses:
            raise InputError("words cannot be combined with both answers and guesses")
        named = _bundled_lists(name, spelling, length)
        answers = answers or named.answers
        guesses = guesses or WordList(name, dict.fromkeys(named.guesses, 1.0))
    lists = [found for found in (answers, guesses) if found]
    length = length or lists[0].commonest_length()
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise InputError(
            f"most words in {lists[0].name} have {counted(length, 'letter')}, "
            f"but the limits are {MIN_LENGTH} and {MAX_LENGTH}"
        )
    lists = [found.of_length(length) for found in lists]
    return Lists(
        " with ".join(dict.fromkeys(found.name for found in lists)),
        lists[0],
        frozenset(word for found in lists for word in found.weights),
        spelling,
        notes=tuple(dict.fromkeys(notice for found in lists for notice in found.notes)),
    )
