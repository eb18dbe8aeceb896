"""Pictures of Wordle's results. Each function draws one on a matplotlib figure."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from bestguess.common.errors import InputError
from bestguess.common.pictures import ACCENT, INK, name_points
from bestguess.wordle.advising.advice import Advice
from bestguess.wordle.advising.explanation import Explanation
from bestguess.wordle.bench.standings import Comparison
from bestguess.wordle.core.curve import guesses_needed
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.position import Position
from bestguess.wordle.opener_sets.finding import Openers
from bestguess.wordle.playing.simulation import Simulation
from bestguess.wordle.proving.measures import MEASURES, higher_is_better
from bestguess.wordle.proving.ranking import Ranking
from bestguess.wordle.proving.solving import Solution
from bestguess.wordle.reviewing.par import Difficulty
from bestguess.wordle.trees.tree import Tree
from bestguess.words.rude import rude_words
from bestguess.words.spelling import Spelling

_TREE_LEVELS = 3


def prior(figure: Any, advice: Advice) -> None:
    """Draw each candidate's chance, likeliest first."""
    shown = [candidate for candidate in advice.candidates if candidate.word not in advice.rude]
    words, chances = [c.word for c in shown], [c.probability for c in shown]
    if not words:
        raise InputError("no word fits, so there is nothing to plot")
    axes, steps = figure.subplots(), np.array([0.75, 0.5, 0.25]) * chances[0]
    axes.plot(range(1, len(words) + 1), chances, color=INK)
    falls = np.searchsorted(-np.array(chances), -steps) + 1
    name_points(axes, words, chances, sorted({1, *falls[falls < len(words)], len(words)}))
    title = f"The chance of each of {advice.remaining:,} words ({advice.word_list})"
    axes.set(title=title, xlabel="words, likeliest first", ylabel="probability", ylim=(0, None))


def patterns(figure: Any, result: Explanation) -> None:
    """Draw the chance and the bits of each feedback that a guess can get."""
    places = range(1, len(result.patterns) + 1)
    chances, bits = figure.subplots(2, sharex=True)
    chances.bar(places, [p.probability for p in result.patterns], width=1, color=INK)
    chances.set(
        title=f"{result.word}: {result.bits:.3f} bits ({result.word_list})", ylabel="probability"
    )
    bits.step(places, [p.bits for p in result.patterns], where="mid", color=ACCENT)
    bits.set(xlabel="feedback patterns, likeliest first", ylabel="bits")
    if len(places) <= 30:
        bits.set_xticks(places, [p.feedback for p in result.patterns], rotation=90)


def frequencies(figure: Any, result: Openers) -> None:
    """Draw the frequencies of the words that pass a filter, on both scales."""
    rude = rude_words(Spelling())
    words = [word[0] + "***" if word in rude else word for word in result.counts]
    counts = list(result.counts.values())
    figure.suptitle(f"The {result.filtered:,} words that pass the filter ({result.corpus})")
    for axes, scale in zip(figure.subplots(1, 2), ("linear", "log"), strict=True):
        axes.plot(range(1, len(words) + 1), counts, color=INK)
        name_points(axes, words, counts, [1, len(words)] if words else [])
        axes.set(xlabel="rank", ylabel=f"frequency, {scale} scale", yscale=scale)
        axes.yaxis.set_major_formatter("{x:,.10g}")
        axes.yaxis.set_minor_formatter("")


def games(figure: Any, result: Simulation) -> None:
    """Draw a simulation's games by their length, and the guesses needed against the bits left."""
    game = result._game
    axes, *beside = figure.subplots(1, 2 if game else 1, squeeze=False)[0]
    lengths = list(result.distribution)
    colours = [INK if length <= result.max_guesses else ACCENT for length in lengths]
    axes.bar_label(axes.bar(lengths, list(result.distribution.values()), color=colours))
    axes.set(xlabel="guesses", ylabel="games", xticks=lengths)
    figure.suptitle(f"{result.strategy}: mean {result.mean:.4f} ({result.word_list})")
    if game:
        _against_bits(beside[0], game, result._saved().tree)


def _against_bits(axes: Any, game: Game, tree: Tree) -> None:
    bits, guesses = np.array(list(_bits_and_guesses(Position.start(game), tree))).T
    _, bins, sizes = np.unique(np.rint(4 * bits), return_inverse=True, return_counts=True)
    means = (np.bincount(bins, values) / sizes for values in (bits, guesses))
    axes.scatter(*means, 5 + 2 * np.sqrt(sizes), INK, label="these games, by quarter bits")
    line = np.linspace(0, bits.max(), 200)
    axes.plot(line, guesses_needed(line), color=ACCENT, label="the curve of `expected`")
    axes.set(xlabel="bits left", ylabel="mean guesses still needed")
    axes.legend(loc="lower right")


def _bits_and_guesses(position: Position, tree: Tree) -> Iterator[tuple[float, int]]:
    """Yield the bits left and the guesses still needed, for each turn of each game."""
    bits = position.bits
    yield from ((bits, len(rows)) for rows in tree.games())
    for feedback, after in position.split(tree.guess).items():
        if branch := tree.branches.get(feedback):
            yield from _bits_and_guesses(after, branch)


def distributions(figure: Any, result: Comparison) -> None:
    """Draw several strategies' games by their length."""
    axes, width = figure.subplots(), 0.8 / len(result.strategies)
    for number, one in enumerate(result.strategies):
        places = [length - 0.4 + width * (number + 0.5) for length in one.distribution]
        label = f" {one.name}: mean {one.mean:.4f}"  # a legend skips names that start with _
        axes.bar_label(axes.bar(places, one.distribution.values(), width, label=label), fontsize=8)
    best = f"; the optimum is {result.optimum_mean:.4f}" if result.proven and result.optimum else ""
    axes.set(title=f"{result.games:,} games ({result.word_list}){best}", xlabel="guesses")
    axes.set(ylabel="games", xticks=range(1, max(one.worst for one in result.strategies) + 1))
    axes.legend()


def pars(figure: Any, result: Difficulty) -> None:
    """Draw a few words' scores among typical players, or many words' pars."""
    axes, shown = figure.subplots(), [w for w in result.words if w.word not in result.rude]
    if len(shown) > 8:
        axes.hist([word.par for word in result.words], 40, color=INK)
        axes.set(xlabel="par", ylabel="words")
    else:
        for word in shown:
            scores = [*map(str, word.distribution), "X"], [*word.distribution.values(), word.loss]
            axes.plot(*scores, "o-", label=f"{word.word}: par {word.par:.2f}")
        axes.set(xlabel="guesses", ylabel="share of typical players")
        axes.legend()
    axes.set(title=f"A model's estimate ({result.word_list}, {result.mode} mode)")


def ranks(figure: Any, result: Ranking) -> None:
    """Draw each measure against the total, or else the openers in order."""
    records = [r for r in result.records() if r["word"] not in rude_words(Spelling())]
    others = [name for name in MEASURES if name != "total"]
    measured = bool(records) and "bits" in records[0]
    key = "wins" if records and "wins" in records[0] else "total"
    panels = figure.subplots(2, 3).ravel() if measured else [figure.subplots()]
    for axes, name in zip(panels, others if measured else [key], strict=True):
        shown = [r for r in records if r[name] is not None and r[key] is not None]
        across = [r["total"] if measured else place for place, r in enumerate(shown, 1)]
        axes.scatter(across, [r[name] for r in shown], 10, INK)
        choose = max if higher_is_better(name) else min
        best = choose(shown, key=lambda r: r[name], default=None)
        for x, r in zip(across, shown, strict=True):
            if r is best or (not measured and len(shown) <= 12):
                axes.annotate(r["word"], (x, r[name]), color=ACCENT, fontsize=8)
        axes.set(xlabel="total" if measured else "place", ylabel=name.replace("_", " "))
    figure.suptitle(f"Openers ({result.word_list})")


def strategy(figure: Any, result: Solution) -> None:
    """Draw a tree's first levels, with each branch as wide as its share of the answers."""
    if not result.tree:
        raise InputError("no strategy was found, so there is nothing to plot")
    axes, game = figure.subplots(), result._position.game
    levels = min(result.worst or 1, _TREE_LEVELS)
    boxes = list(_boxes(result._position, result.tree, "", 1, 0, 1, levels))
    turns, lefts, widths, _, _ = zip(*boxes, strict=True)
    colours = [INK if turn % 2 else ACCENT for turn in turns]
    axes.barh(turns, widths, 0.92, lefts, color=colours, edgecolor="white", linewidth=0.3)
    for turn, left, width, feedback, word in boxes:
        shown = word[0] + "***" if word in result.rude else word
        label = game.spelling.upper(shown)
        upright = width > 0.016 * game.length
        if upright or width > 0.012:
            label = feedback + ("\n" if upright else "  ") + label
            style = {"fontsize": 8, "rotation": 0} if upright else {"fontsize": 6, "rotation": 90}
            axes.text(
                left + width / 2,
                turn,
                label.strip(),
                ha="center",
                va="center",
                color="white",
                **style,
            )
    title = f"The strategy for {result.remaining:,} answers: mean {result.mean:.4f}"
    axes.set(title=f"{title} ({result.word_list})", xlim=(0, 1), ylim=(levels + 0.5, 0.5))
    axes.set(ylabel="guess", yticks=range(1, levels + 1))
    axes.set(xlabel="share of the answers, by the feedback to the guess above")
    axes.xaxis.set_major_formatter("{x:.0%}")


def _boxes(
    position: Position, tree: Tree, feedback: str, turn: int, left: float, width: float, levels: int
) -> Iterator[tuple[int, float, float, str, str]]:
    """Yield the turn, left edge, width, feedback and guess of a node and of those below it."""
    yield turn, left, width, feedback, tree.guess
    if turn == levels:
        return
    chances = dict(zip(position.candidates.tolist(), position.chances.tolist(), strict=True))
    groups = position.split(tree.guess)
    shares = {f: sum(chances[n] for n in group.candidates.tolist()) for f, group in groups.items()}
    for feedback in sorted(shares, key=lambda feedback: -shares[feedback]):
        own = width * shares[feedback]
        if branch := tree.branches.get(feedback):
            yield from _boxes(groups[feedback], branch, feedback, turn + 1, left, own, levels)
        left += own
