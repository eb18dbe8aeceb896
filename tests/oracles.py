"""Slow, obvious versions of the rules and searches. They share no code with the package."""

import math
import random
from collections import Counter, defaultdict
from functools import cache


@cache
def colours(guess, answer):
    left = Counter(a for g, a in zip(guess, answer, strict=True) if g != a)
    tiles = []
    for g, a in zip(guess, answer, strict=True):
        tiles.append("G" if g == a else "Y" if left[g] > 0 else "B")
        left[g] -= g != a
    return "".join(tiles)


@cache
def is_legal(word, guess, tiles, mode):
    if mode == "strict":
        return colours(guess, word) == tiles
    greens = all(w == g for w, g, t in zip(word, guess, tiles, strict=True) if t == "G")
    shown = Counter(g for g, t in zip(guess, tiles, strict=True) if t != "B")
    return mode == "normal" or (greens and shown <= Counter(word))


def partition(words, key):
    groups = defaultdict(list)
    for word in words:
        groups[key(word)].append(word)
    return {outcome: tuple(group) for outcome, group in groups.items()}


def entropy(guess, weights):
    groups = partition(weights, lambda word: colours(guess, word)).values()
    shares = [sum(weights[w] for w in group) / sum(weights.values()) for group in groups]
    return -sum(share * math.log2(share) for share in shares)


def wordle_totals(
    weights, guesses, mode="normal", cap=6, penalty=math.inf, probes=None, guess_cost=1
):
    """The least weighted total of guesses after each opener. A loss costs `penalty` more.

    After the opener, a word outside `probes` may be played only while it can be the answer.
    """

    @cache
    def best(words, legal, turns):
        if turns == 0:
            return penalty * sum(weights[word] for word in words)
        playable = (g for g in legal if probes is None or g in probes or g in words)
        return min(total(guess, words, legal, turns) for guess in playable)

    @cache
    def allowed(legal, guess, tiles):
        return tuple(word for word in legal if is_legal(word, guess, tiles, mode))

    def total(guess, words, legal, turns):
        cost = guess_cost * sum(weights[word] for word in words)
        for tiles, group in partition(words, lambda word: colours(guess, word)).items():
            if group != (guess,):
                cost += best(group, allowed(legal, guess, tiles), turns - 1)
        return cost

    legal = tuple(sorted({*weights, *guesses}))
    return {guess: total(guess, tuple(weights), legal, cap) for guess in legal}


def wordle_finish(words, guesses, turns, weights=None):
    """The least total in normal mode, or infinity."""
    weights = {word: weights[word] if weights else 1 for word in words}
    return min(wordle_totals(weights, guesses, cap=turns).values()) if turns else math.inf


def pair_total(first, second, weights, guesses, cap):
    total = 2 * sum(weights.values()) - weights.get(first, 0)
    for group in partition(weights, lambda w: (colours(first, w), colours(second, w))).values():
        if group not in ((first,), (second,)):
            total += wordle_finish(group, guesses, cap - 2, weights)
    return total


def shortest_forced_win(words, guesses, cap):
    positions = {tuple(words)}
    for turn in range(1, cap + 1):
        if any(len(position) == 1 for position in positions):
            return turn
        splits = [partition(p, lambda w, g=g: colours(g, w)) for p in positions for g in guesses]
        positions = {
            s[min(s, key=lambda t, s=s: (-len(s[t]), t.count("G"), t.count("Y"), t))]
            for s in splits
        }
    return None


@cache
def shown(word, letters):
    return "".join(c if c in letters else "_" for c in word)


def hangman_costs(weights, lives, objective):
    """The least (losses, misses) after each first letter, in the order that `objective` ranks."""

    @cache
    def splits(words):
        groups = {c: partition(words, lambda w, c=c: shown(w, c)) for c in set("".join(words))}
        return {letter: found.values() for letter, found in groups.items() if len(found) > 1}

    @cache
    def best(words, lives):
        return min((cost(c, words, lives) for c in splits(words)), key=objective, default=(0, 0))

    def cost(letter, words, lives):
        losses = misses = 0
        for group in splits(words).get(letter, [words]):
            missed = 0 if letter in group[0] else sum(map(weights.get, group))
            later = best(group, max(lives - bool(missed), 0))
            losses += later[0] + missed * (lives == 1)
            misses += later[1] + missed
        return losses, misses

    return {letter: cost(letter, tuple(weights), lives) for letter in set("".join(weights))}


def random_words(draw, count, length, alphabet):
    """Half the words differ from an earlier one in a single letter, which makes traps."""
    words = []
    for _ in range(count):
        word = draw.choices(alphabet, k=length)
        if words and draw.random() < 0.5:
            word[1:] = draw.choice(words)[1:]
        words.append("".join(word))
    return sorted(set(words))


def random_weights(draw, words):
    most = draw.choice([1, 1, 4, 1000, 10**6])
    return {word: draw.randint(1, most) for word in words}


def random_wordle(seed, most=11):
    """Keyword arguments for a small game, and its mode."""
    draw = random.Random(seed)
    length, alphabet = draw.choice([2, 3, 3, 4, 6]), "abcdefghij"[: draw.randint(3, 10)]
    answers = random_words(draw, draw.randint(1, most), length, alphabet)
    mode = draw.choice(["normal", "hard", "strict"])
    options = {
        "answers": random_weights(draw, answers),
        "guesses": random_words(draw, draw.randint(1, most), length, alphabet),
        "hard": mode == "hard",
        "strict": mode == "strict",
        "max_guesses": draw.randint(1, 6),
    }
    return options, mode


def stubborn_words(seed, count=24):
    """Two-letter words over 12 letters, where the most promising move is often not the best."""
    draw = random.Random(seed)
    words = draw.sample([a + b for a in "abcdefghijkl" for b in "abcdefghijkl"], count)
    return {word: draw.randint(1, 1 + seed % 2 * 9) for word in sorted(words)}
