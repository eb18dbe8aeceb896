"""The little of WordNet 3.0 that the lexicon needs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

_PARTS = ("noun", "verb", "adj", "adv")
# Animal, artifact, body, food, natural object, person, plant, phenomenon, shape and substance.
_CONCRETE = {5, 6, 8, 13, 17, 18, 20, 19, 25, 27}
_INFORMAL = {"07075172", "07157273"}  # the usages colloquialism and slang
_RUDE = {"07124340", "06718862"}  # obscenity and ethnic slur
_ENDINGS = (("ies", "y"), ("ied", "y"), ("s", ""), ("es", ""), ("ed", "e"), ("ed", ""))
_ENDINGS += (("ing", "e"), ("ing", ""))


class Sense(NamedTuple):
    part: str
    kind: int
    usages: frozenset[str]


class WordNet:
    """Only words written in lower case count, so names have no senses."""

    def __init__(self, folder: Path) -> None:
        self._senses: dict[str, list[Sense]] = defaultdict(list)  # commonest first, nouns first
        self._irregular: dict[str, str] = {}
        for part in _PARTS:
            synsets = {line[:8]: line.partition("|")[0] for line in _lines(folder / f"data.{part}")}
            for lemma, _, count, *rest in map(str.split, _lines(folder / f"index.{part}")):
                for synset in (synsets[offset] for offset in rest[-int(count) :]):
                    if f" {lemma} " in synset or f" {lemma}(" in synset:
                        usages = frozenset(re.findall(r";u (\d{8})", synset))
                        sense = Sense(part, int(synset[9:11]), usages)
                        self._senses[lemma.replace("_", " ")].append(sense)
            for form, base, *_ in map(str.split, _lines(folder / f"{part}.exc")):
                if part in ("noun", "verb") and form != base:
                    self._irregular[form] = base
        self._met: Counter[tuple[str, str]] = Counter()  # in WordNet's sample of text
        for key, _, count in map(str.split, _lines(folder / "cntlist.rev")):
            lemma, _, part = key.partition("%")
            self._met[lemma.replace("_", " "), part[0]] += int(count)

    def _all(self, word: str) -> list[Sense]:
        return self._senses.get(word, [])

    def _times(self, word: str, parts: str = "12345") -> int:
        return sum(self._met[word, part] for part in parts)

    def is_met(self, word: str) -> bool:
        return bool(self._all(word)) and self._times(word) > 0

    def is_noun(self, word: str) -> bool:
        """Mostly used as one."""
        has_sense = any(sense.part == "noun" for sense in self._all(word))
        return has_sense and 2 * self._times(word, "1") >= self._times(word, "2345")

    def is_concrete(self, word: str) -> bool:
        return self.is_noun(word) and self._all(word)[0].kind in _CONCRETE

    def is_ordinary(self, word: str) -> bool:
        """Known for more than being a name."""
        senses = self._all(word)
        thing = self.is_concrete(word) and senses[0].kind in (5, 13, 20)
        return thing or len(senses) > 2 or (bool(senses) and self._times(word) > 1)

    def is_informal(self, word: str) -> bool:
        return bool(self._all(word)) and all(s.usages & _INFORMAL for s in self._all(word))

    def base_of(self, word: str, sizes: Mapping[str, int]) -> str | None:
        """What a plural, a past tense or an -ing form comes from, if that is the better known."""
        bases = [word.removesuffix(end) + new for end, new in _ENDINGS if word.endswith(end)]
        bases = [] if word.endswith("ss") else bases
        for base in (self._irregular.get(word, ""), *bases):
            verb = any(sense.part == "verb" for sense in self._all(base)) or word.endswith("s")
            known = len(base) > 1 and sizes.get(base, 99) <= sizes.get(word, 95) + 15
            own = self._all(word) and self._times(word) >= self._times(base) and word[-2:] != "ed"
            if known and (verb or word in self._irregular or not self._all(word)) and not own:
                return base
        return (
            word[:-1]
            if word[-1] == "s" and word[-2:-1] not in "sui" and not self._all(word)
            else None
        )

    def phrases(self) -> Iterator[str]:
        """Yield the nouns of several words, and the hyphenated words of any part of speech."""
        for lemma, senses in self._senses.items():
            spaced = re.fullmatch("[a-z]+( [a-z]+)+", lemma) and senses[0].part == "noun"
            if spaced or re.fullmatch("[a-z]+(-[a-z]+)+", lemma):
                yield lemma

    def rude(self) -> Iterator[str]:
        """Words and phrases that mean nothing else."""
        return (w for w, senses in self._senses.items() if all(s.usages & _RUDE for s in senses))


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("latin-1").splitlines() if not line.startswith(" ")]
