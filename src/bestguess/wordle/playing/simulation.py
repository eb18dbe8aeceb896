"""`simulate`: a strategy played against every answer."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Unpack

import numpy as np

from bestguess.common import choices
from bestguess.common.errors import InputError, check_range, counted, examples
from bestguess.common.notices import Noted, Notes
from bestguess.common.results import Pictured, Record, Tabular
from bestguess.common.storage import FilePath, check_output, files_in, keeping
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.wordle.core.game import Game, Indices
from bestguess.wordle.core.history import by_number, puzzle_range
from bestguess.wordle.core.lists import read_list
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.narrowing import with_answers
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position
from bestguess.wordle.playing.autoplay import Played, Player, new_player
from bestguess.wordle.playing.own_strategy import Function
from bestguess.wordle.trees.files import HasTree, SavedTree, check_format
from bestguess.wordle.trees.tree import Outcome, game_records, tree_from_paths
from bestguess.words.reading.wordfile import WordSource

_NO_TREE = "games on several boards, or on different days, make no single tree"
_HARDEST = 10
_DEFAULT_GAMES = 1000


@dataclass(frozen=True)
class Simulation(Tabular, Pictured, HasTree, Noted):
    """How a strategy did. Every game is played to its end, even past the cap.

    Attributes:
        word_list: The name of the list.
        strategy: The name of the strategy.
        vocabulary: Which words it chose from: `familiar` or `all`.
        opener: The first guess of the first game.
        max_guesses: The cap on guesses.
        games: How many games were played.
        total: The guesses of all of them.
        mean: The guesses of a game on average.
        losses: How many games ran past the cap.
        worst: The guesses of the longest game.
        distribution: How many games took each number of guesses.
        hardest: The ten longest games.
        results: Every game.
    """

    word_list: str
    strategy: str
    vocabulary: str
    opener: str
    max_guesses: int
    games: int
    total: int
    mean: float
    losses: int
    worst: int
    distribution: dict[int, int]
    hardest: tuple[Played, ...]
    results: tuple[Outcome, ...]
    _game: Game | None = field(repr=False, compare=False)  # None if the games make no single tree

    _PICTURE = "bestguess.wordle.pictures:games"

    def records(self) -> list[Record]:
        """Return a row for each game."""
        return game_records(self.results)

    def _saved(self) -> SavedTree:
        if not self._game:
            raise InputError(_NO_TREE)
        game = self._game.evenly([self._game.index[one.answer] for one in self.results])
        return SavedTree(tree_from_paths(one.guesses for one in self.results), game, (), self.total)


def simulate(
    *,
    strategy: choices.WordleStrategy | str | Function = choices.STRATEGY,
    opener: str | Sequence[str] = (),
    targets: WordSource | None = None,
    puzzles: str | None = None,
    boards: int = choices.BOARDS,
    games: int | None = None,
    seed: int = choices.SEED,
    save_tree: FilePath | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Simulation:
    """Play a strategy against many answers.

    Args:
        strategy: A strategy's name, a function from a `Turn` to a word, or `MODULE:FUNCTION`.
        opener: Words to play first.
        targets: The answers to play. The default is those of the list.
        puzzles: Real days to play instead, as `FROM..TO`, each with only its own past.
        boards: The boards that are played at once.
        games: How many games to draw. The default is every answer, or 1,000 on several boards.
        seed: The same seed draws the same games.
        save_tree: A file to save the strategy in.
        jobs: The threads to use. The default is one for each core.
        progress: Called now and then with the steps done, their total and a status.
        **options: The word list and the rules.
    """
    work, game = Work(jobs, progress), with_answers(load_game("nyt", boards, **options))
    check_output(save_tree, files_in(options, targets=targets))
    if save_tree is not None:
        check_format(save_tree)
    player, single = new_player(game, options, strategy, opener), boards == 1 and puzzles is None
    if save_tree is not None and not single:
        raise InputError(_NO_TREE)
    if player.own and boards > 1:
        raise InputError("your own strategy plays a single board")
    answers, notices = _targets(game, targets, options)
    draw = random.Random(seed)
    if games is not None:
        check_range("games", games, 1, 1_000_000)
    if boards > len(answers):
        raise InputError(f"{boards} boards need {boards} different answers, not {len(answers)}")
    if puzzles is not None:
        if targets is not None or games is not None or boards > 1 or game.puzzle is not None:
            raise InputError("puzzles cannot be combined with targets, games, boards or puzzle")
        played, notices = _replay(puzzle_range(puzzles), player, options, work)
    elif boards > 1:
        deals = [draw.sample(game.spell(answers), boards) for _ in range(games or _DEFAULT_GAMES)]
        first = player.choose([Position.start(game)] * boards, work)
        played = work.map(lambda deal: player.play(deal, first, work.nested()), deals, "Playing")
    else:
        if games is not None and games < len(answers):
            answers = np.array(sorted(draw.sample(answers.tolist(), games)))
        played = player.play_all(answers, work)
    lengths = [len(one.guesses) for one in played]
    in_order = sorted(played, key=lambda one: one.answers) if single else played
    simulation = Simulation(
        word_list=game.name,
        strategy=player.name,
        vocabulary=player.policy.vocabulary,
        opener=played[0].guesses[0],
        max_guesses=game.max_guesses,
        games=len(played),
        total=sum(lengths),
        mean=sum(lengths) / len(played),
        losses=sum(length > game.max_guesses for length in lengths),
        worst=max(lengths),
        distribution=dict(sorted(Counter(lengths).items())),
        hardest=tuple(sorted(played, key=lambda one: (-len(one.guesses), one.answers))[:_HARDEST]),
        notes=game.notes + notices + game.unlisted_notices(player.openers),
        results=tuple(Outcome(" ".join(one.answers), one.guesses) for one in in_order),
        _game=game if single else None,
    )
    if save_tree is not None:
        with keeping(simulation):
            simulation.save_tree(save_tree)
    return simulation


def _replay(
    numbers: range, player: Player, options: Options, work: Work
) -> tuple[list[Played], Notes]:
    """Play the real answers of some days, each with the past that was known on its day."""
    history = by_number(options.get("history"))
    days = [number for number in numbers if history.get(number) in player.game.index]
    if not days:
        raise InputError(f"no answer is known for puzzles {numbers[0]:,} to {numbers[-1]:,}")

    def play(number: int) -> Played:
        that_day = replace(player, game=load_game(**options | Options(puzzle=number)))
        inner = work.nested()
        opener = that_day.choose([Position.start(that_day.game)], inner)
        return that_day.play([history[number]], opener, inner)

    played = player.each(play, days, work)
    if left_out := len(numbers) - len(days):
        return played, (f"Left out {counted(left_out, 'day')} with no answer in the list.",)
    return played, ()


def _targets(game: Game, source: WordSource | None, options: Options) -> tuple[Indices, Notes]:
    if source is None:
        return game.targets, ()
    listed = read_list(source, game.spelling, options).of_length(game.length)
    notices, unknown = listed.notes, [word for word in listed.weights if word not in game.index]
    if len(unknown) == len(listed.weights):
        raise InputError(f"{game.name} accepts no word of {listed.name} ({examples(unknown)})")
    if unknown:
        number = counted(len(unknown), "target")
        notices += (f"Left out {number} that {game.name} does not accept ({examples(unknown)}).",)
    answers = np.array(sorted(game.index[word] for word in listed.weights if word in game.index))
    if outside := len(np.setdiff1d(answers, game.answers)):
        notices += (
            f"{counted(outside, 'target')} cannot be the answer in {game.name}. When no listed "
            "answer fits, play goes on among all accepted words.",
        )
    return answers, notices
