"""Rebuild the lexicon, the known phrases and the rude words from pinned packages and labels/.

Needs apt-get, dpkg-deb and npm. Usage: python scripts/build_lexicon.py [FOLDER]
FOLDER keeps the downloads for the next run.
"""

import gzip
import hashlib
import re
import subprocess
import sys
import tarfile
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from rude_words import english_rude, foreign_rude, rude_labels
from wordnet import WordNet

from bestguess.words.bundled import DATA, bundled, labelled_groups, parse_groups
from bestguess.words.kinds import UNLISTED_SIZE, Kind
from bestguess.words.spelling import Spelling

LABELS = Path(__file__).parent / "labels"
DEBIAN = ("scowl=2020.12.07-2", "wordnet-base=1:3.0-37")
NPM = "naughty-words@1.2.0"
HASHES = {"scowl": "de692546df9b169f", "wordnet": "61060d960f9ada8f", "naughty": "c34b05e10a97ec7b"}
LICENCES = {
    "wordnet": "usr/share/doc/wordnet-base/copyright",
    "naughty-words": "package/LICENSE",
}


def download(folder: Path) -> None:
    if not (folder / "package").is_dir():
        subprocess.run(["apt-get", "download", *DEBIAN], cwd=folder, check=True)
        subprocess.run(["npm", "pack", "--silent", NPM], cwd=folder, check=True)
    for name, start in HASHES.items():
        (archive,) = folder.glob(f"{name}*[.][dt][eg][bz]")
        if not hashlib.sha256(archive.read_bytes()).hexdigest().startswith(start):
            sys.exit(f"{archive.name}: the hash differs from the pinned one")
        if archive.suffix == ".deb":
            subprocess.run(["dpkg-deb", "-x", archive, folder], check=True)
        else:
            with tarfile.open(archive) as files:
                files.extractall(folder, filter="data")


def scowl_sizes(folder: Path, *kinds: str) -> dict[str, int]:
    """The smallest SCOWL list that has each word, without case or accents."""
    sizes: dict[str, int] = {}
    for path in (folder / "usr/share/dict/scowl").glob("*-*.*"):
        region, _, kind = path.stem.partition("-")
        if kind in kinds and region in ("english", "american", "british", "variant_1"):
            size = max(int(path.suffix[1:]), 0 if region in ("english", "american") else 50)
            for word in Spelling("en").normalise(path.read_text(encoding="utf-8")).split():
                if re.fullmatch("[a-z]+", word):
                    sizes[word] = min(size, sizes.get(word, size))
    return sizes


def lexicon(folder: Path, wordnet: WordNet) -> dict[str, tuple[int, Kind]]:
    sizes, names = scowl_sizes(folder, "words"), scowl_sizes(folder, "upper", "proper-names")
    short = scowl_sizes(folder, "abbreviations")
    labels = parse_groups((LABELS / "words.txt").read_text())
    chosen = {
        w for name in ("categories", "everyday") for g in labelled_groups(name).values() for w in g
    }
    words = {*bundled("english"), *bundled("nyt-guesses"), *(w for w in names if names[w] <= 50)}
    entries = {}
    for word in words.union(w for w in chosen if w.isalpha()):
        size, kind = sizes.get(word, UNLISTED_SIZE), Kind(0)
        base = wordnet.base_of(word, sizes)
        # PETER and SMITH are in the dictionary, but they are common only as names.
        plain = size <= 20 or (size <= 40 and wordnet.is_ordinary(base or word))
        if names.get(word, 99) <= max(50, min(size - 10, 70)) and not plain:
            kind |= Kind.NAME
        if short.get(word, 99) < size:
            kind |= Kind.ABBREVIATION
        tests = {
            Kind.INFLECTED: bool(base),
            Kind.FUNCTION: word in labels["function"],
            Kind.INFORMAL: wordnet.is_informal(base or word),
            Kind.CONCRETE: wordnet.is_concrete(base or word),
            Kind.NOUN: wordnet.is_noun(base or word),
        }
        kind |= Kind(sum(flag for flag, holds in tests.items() if holds))
        entries[word] = max(size, 55) if word in labels["obscure"] else size, kind
    return entries


def known_phrases(
    wordnet: WordNet, entries: Mapping[str, tuple[int, Kind]], rude: set[str]
) -> dict[str, list[str]]:
    """Return WordNet's phrases and hyphenated words, of up to three parts that everyone knows."""
    groups = defaultdict(list)
    for phrase in wordnet.phrases():
        words = re.split("[ -]", phrase)
        largest = 40 if "-" in phrase else 35  # single letters, as in X-RAY, are of size 40
        known = all(entries.get(word, (99, 0))[0] <= largest for word in words)
        if known and len(words) <= 3 and rude.isdisjoint([phrase, *words]):
            kind = "concrete" if wordnet.is_concrete(phrase) else "other"
            groups[f"{kind} met" if wordnet.is_met(phrase) else kind].append(phrase)
    return groups


def write(name: str, groups: Mapping[str, Iterable[str]]) -> None:
    lines = (
        f"[{key}]\n" + " ".join(word.replace(" ", "_") for word in sorted(groups[key])) + "\n"
        for key in sorted(groups)
    )
    (DATA / f"{name}.txt.gz").write_bytes(gzip.compress("".join(lines).encode(), mtime=0))


def main(folder: Path) -> None:
    download(folder)
    wordnet = WordNet(folder / "usr/share/wordnet")
    entries, groups = lexicon(folder, wordnet), defaultdict(list)
    for word, (size, kind) in entries.items():
        groups[f"{size} {kind.value}"].append(word)
    write("lexicon", groups)
    labels = rude_labels()
    rude = english_rude(folder / "package", labels, wordnet, entries.keys())
    write("rude", {"en": rude, **foreign_rude(folder / "package", labels, rude)})
    write("phrases", known_phrases(wordnet, entries, rude))
    for name, path in LICENCES.items():
        (DATA / f"LICENSE-{name}").write_text((folder / path).read_text())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(sys.argv[1] if sys.argv[1:] else temporary))
