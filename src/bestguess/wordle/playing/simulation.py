"""`simulate`: a strategy played against every answer."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Unpack

import numpy as np

from bestguess import choices
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.errors import InputError, check_range, counted, examples
from bestguess.wordle.advising.boards import best_board_guess
from bestguess.wordle.advising.policy import Policy, advice_policy
from bestguess.wordle.core.game import Game, Indices
from bestguess.wordle.core.history import by_number, puzzle_range
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.narrowing import with_answers
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position, codes_against
from bestguess.wordle.core.rules import Row, as_list, from_code, score
from bestguess.words.reading.wordfile import Column, WordSource, read_words

_HARDEST = 10
_DEFAULT_GAMES = 1000


@dataclass(frozen=True)
class Played:
    answers: tuple[str, ...]  # one for each board
    guesses: tuple[str, ...]


@dataclass(frozen=True)
class Simulation:
    """Every game is played to its end; `losses` counts those that ran past the cap."""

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
    notices: tuple[str, ...]


def simulate(
    *,
    strategy: choices.WordleStrategy = choices.STRATEGY,
    opener: str | Sequence[str] = (),
    targets: WordSource | None = None,
    puzzles: str | None = None,
    boards: int = choices.BOARDS,
    games: int | None = None,
    seed: int = choices.SEED,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Simulation:
    """Play each of `targets`, or of the list's answers. `games` draws that many by `seed`.

    `opener` forces the first guesses. Several boards play 1,000 drawn games by default.
    `puzzles`, as `FROM..TO`, replays real days instead, each with only its own past.
    """
    work, game = Work(jobs, progress), with_answers(load_game("nyt", boards, **options))
    policy = advice_policy(game, options, strategy)
    openers = [game.word(word) for word in as_list(opener, r"[\s,]+")]
    answers, notices = _targets(game, targets, options.get("column"))
    player, draw = _Player(game, policy, openers), random.Random(seed)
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
    return Simulation(
        word_list=game.name,
        strategy=strategy,
        vocabulary=policy.vocabulary,
        opener=played[0].guesses[0],
        max_guesses=game.max_guesses,
        games=len(played),
        total=sum(lengths),
        mean=sum(lengths) / len(played),
        losses=sum(length > game.max_guesses for length in lengths),
        worst=max(lengths),
        distribution=dict(sorted(Counter(lengths).items())),
        hardest=tuple(sorted(played, key=lambda one: (-len(one.guesses), one.answers))[:_HARDEST]),
        notices=game.notices + notices + game.unlisted_notices(openers),
    )


def _replay(
    numbers: range, player: "_Player", options: Options, work: Work
) -> tuple[list[Played], tuple[str, ...]]:
    history = by_number(options.get("history"))
    days = [number for number in numbers if history.get(number) in player.game.index]
    if not days:
        raise InputError(f"no answer is known for puzzles {numbers[0]:,} to {numbers[-1]:,}")

    def play(number: int) -> Played:
        today, nested = (
            replace(player, game=load_game(**options | Options(puzzle=number))),
            work.nested(),
        )
        return today.play(
            [history[number]], today.choose([Position.start(today.game)], nested), nested
        )

    left_out = f"Left out {counted(len(numbers) - len(days), 'day')} with no answer in the list."
    return work.map(play, days, "Playing"), (left_out,) * (len(days) < len(numbers))


def _targets(
    game: Game, source: WordSource | None, column: Column
) -> tuple[Indices, tuple[str, ...]]:
    if source is None:
        return game.targets, ()
    listed = read_words(source, game.spelling, column).of_length(game.length)
    notices, unknown = listed.notices, [word for word in listed.weights if word not in game.index]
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


def _alive(position: Position) -> Position:
    return (
        position
        if len(position.candidates)
        else Position.start(position.game.widened, position.rows)
    )


@dataclass(frozen=True)
class _Player:
    game: Game
    policy: Policy
    openers: Sequence[str]

    def choose(self, positions: Sequence[Position], work: Work) -> str:
        """The next forced opener, unless the mode forbids it; else the strategy's guess."""
        first, turn = positions[0], len(positions[0].rows)
        if turn < len(self.openers) and not first.violation(self.openers[turn]):
            return self.openers[turn]
        return best_board_guess(positions, self.policy, work)

    def play(self, answers: Sequence[str], guess: str, work: Work) -> Played:
        """One game on several boards, from its first guess."""
        left, guesses = dict.fromkeys(answers, Position.start(self.game)), []
        while True:
            guesses.append(guess)
            left = {
                a: _alive(p.after(Row(guess, score(guess, a))))
                for a, p in left.items()
                if a != guess
            }
            if not left:
                return Played(tuple(answers), tuple(guesses))
            guess = self.choose(list(left.values()), work)

    def play_all(self, answers: Indices, work: Work) -> list[Played]:
        """Games that have had the same feedback share a position, so each is advised once."""
        start = Position.start(self.game)
        played, branches = self._step(start, answers, work)
        branches.sort(key=lambda branch: -len(branch[1]))
        for games in work.map(
            lambda branch: self._finish(*branch, work.nested()), branches, "Playing"
        ):
            played += games
        return played

    def _finish(self, position: Position, answers: Indices, work: Work) -> list[Played]:
        played, branches = self._step(position, answers, work)
        return played + [one for branch in branches for one in self._finish(*branch, work)]

    def _step(
        self, position: Position, answers: Indices, work: Work
    ) -> tuple[list[Played], list[tuple[Position, Indices]]]:
        guess = self.choose([position], work)
        codes, fitting = codes_against(self.game, guess, answers), position.codes(guess)
        played, branches = [], []
        for code in np.unique(codes).tolist():
            rows = (*position.rows, Row(guess, from_code(code, len(guess))))
            if rows[-1].won:
                played.append(Played((guess,), tuple(row.word for row in rows)))
            else:
                after = Position(position.game, rows, position.candidates[fitting == code])
                branches.append((_alive(after), answers[codes == code]))
        return played, branches
