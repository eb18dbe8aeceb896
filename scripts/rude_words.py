"""The rude words of each language, with their inflections."""

import codecs
import json
import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

import wordfreq
from wordnet import WordNet

from bestguess.words.bundled import parse_groups

Labels = Mapping[str, list[str]]
# For each language: what a word may end in, and the endings that then take its place.
_ENDINGS = {
    "en": {
        "": "s es ed ing er ers",
        "e": "ed ing er ers",
        "y": "ies ied ier iest iness",
    },
    "de": {"": "s e es en er n", "e?n": "e t te ten st"},
    "es": {
        "(?<=[aeo])": "s",
        "(?<=[nr])": "es",
        "ar": "a an ando ado ada",
        "er": "e en ido ida iendo",
    },
    "fr": {"": "s", "er": "e es ent ez ait é ée és ées ant"},
    "it": {"o": "i", "a": "e", "e": "i", "are": "a ato ata ando"},
    "pt": {"(?<=[aeou])": "s", "ar": "ando ado ada ou", "er": "e endo eu"},
    "ru": {
        "(?<=[^аеиоуыьюя])": "а у ом е и ы ов ам",
        "[ао]": "а ы и е у ой ом ам",
        "ть": "л ла ли",
    },
    "tr": {"(?<=.{4})": "ler lar leri ları"},
}


def rude_labels() -> Labels:
    text = (Path(__file__).parent / "labels/rude.rot13.txt").read_text(encoding="utf-8")
    return parse_groups(codecs.decode(text, "rot13"))


def _inflected(words: Iterable[str], lang: str) -> set[str]:
    forms = set()
    for word in words:
        forms.add(word)
        for end, endings in _ENDINGS.get(lang, {}).items():
            if found := re.search(f"{end}$", word):
                forms.update(word[: found.start()] + ending for ending in endings.split())
        if lang == "en" and re.search("[^aeiou][aeiou][bdgmptz]$", word):
            # A short vowel doubles its consonant: without that, the form is another word's.
            forms -= {word + ending for ending in ("es", "ed", "ing", "er", "ers")}
            forms.update(word + word[-1] + ending for ending in ("ed", "ing"))
    return forms


def _listed(package: Path, lang: str) -> set[str]:
    words = json.loads((package / f"{lang}.json").read_text(encoding="utf-8"))
    return {word.lower() for word in words}


def english_rude(
    package: Path, labels: Labels, wordnet: WordNet, known: Collection[str]
) -> set[str]:
    """Only forms that a word list or running text has are kept."""
    known, innocent = {*known, *wordfreq.iter_wordlist("en")}, set(labels["en innocent"])
    bases = {
        *_listed(package, "en"),
        *wordnet.rude(),
        *labels["en slurs"],
        *labels["en rude"],
    } - innocent
    roots = re.compile("|".join(labels["en roots"]))
    forms = (_inflected(bases, "en") & known) | bases | set(filter(roots.search, known))
    return {word for word in forms - innocent if re.fullmatch("[a-z ]+", word)}


def foreign_rude(package: Path, labels: Labels, english: set[str]) -> dict[str, set[str]]:
    """English ones turn up in every language, unless it has such a word of its own."""
    found, home = {}, wordfreq.get_frequency_dict("en")
    for lang in wordfreq.available_languages().keys() - {"en"}:
        name, innocent = {"nb": "no"}.get(lang, lang), set(labels.get(f"{lang} innocent", ()))
        listed = _listed(package, name) if (package / f"{name}.json").exists() else set()
        forms = _inflected({*listed, *labels.get(f"{lang} rude", ())} - innocent, lang)
        here = wordfreq.get_frequency_dict(lang)
        borrowed = {word for word in english if here.get(word, 1) < 2 * home.get(word, 0)}
        found[lang] = {word for word in (forms | borrowed) - innocent if word.isalpha()}
        wordfreq.get_frequency_dict.cache_clear()
        wordfreq.get_frequency_list.cache_clear()
    return found
