"""`play`: a game in which the computer holds the answers."""

import random
from dataclasses import dataclass, field, replace
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import InputError
from bestguess.common.results import Result
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.wordle.advising.boards import best_board_guess
from bestguess.wordle.advising.hints import hints_for
from bestguess.wordle.advising.policy import Policy, advice_policy
from bestguess.wordle.core.history import by_number
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.narrowing import with_answers
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import Row, Rows, as_rows, check_rows, parse_rows, score
from bestguess.wordle.proving.adversary import adversary_reply, greedy_win, shortest_win
from bestguess.wordle.reviewing.checking import Check, check_word
from bestguess.wordle.reviewing.game_review import Review, review_game

_HINT_SECONDS = 5


@dataclass(frozen=True)
class Match(Result):
    """A game in progress, made by `play`. Each guess gives a new one.

    Attributes:
        word_list: The name of the list.
        max_guesses: The guesses that the game allows.
        guesses: The words played so far.
    """

    word_list: str
    max_guesses: int
    guesses: tuple[str, ...]
    _positions: tuple[Position, ...] = field(repr=False)
    _policy: Policy = field(repr=False)
    _secrets: tuple[str, ...] = field(repr=False)  # none when the host is adversarial

    @property
    def length(self) -> int:
        """The letters in a word."""
        return self._positions[0].game.length

    @property
    def alphabet(self) -> str:
        """Every letter of the accepted words, in order."""
        return self._positions[0].game.alphabet

    @property
    def notices(self) -> tuple[str, ...]:
        """What the player should know about the game, as sentences."""
        return self._positions[0].game.notices

    @property
    def boards(self) -> tuple[tuple[Row, ...], ...]:
        """Each board's rows, up to the one that solved it."""
        return tuple(position.rows for position in self._positions)

    @property
    def won(self) -> bool:
        """Whether every board is solved."""
        return all(position.solved for position in self._positions)

    @property
    def over(self) -> bool:
        """Whether the game is won, or has no guess left."""
        return self.won or len(self.guesses) >= self.max_guesses

    @property
    def answers(self) -> tuple[str, ...]:
        """The secret words. For the adversarial host, one that still fits."""
        game, left = self._positions[0].game, self._positions[0].candidates
        return self._secrets or (game.words[left[game.rude[left].argmin()]],)

    def guess(self, word: str) -> "Match":
        """Return the game after a guess, and refuse a word that it does not accept."""
        first = self._live()[0]
        word = first.game.word(word)
        first.check_legal(word)
        after = [
            p if p.solved else p.after(Row(word, score(word, secret)))
            for p, secret in zip(self._positions, self._secrets, strict=False)
        ]
        return replace(
            self,
            guesses=(*self.guesses, word),
            _positions=tuple(after or [adversary_reply(first, word)]),
        )

    def hint(self, progress: Progress | None = None) -> str:
        """Return the engine's guess. It knows no more than the player does."""
        live, work = self._live(), Work(progress=progress)
        if not self._secrets:
            win = shortest_win(live[0], self._policy, Work(None, progress, _HINT_SECONDS))
            return win.guess or greedy_win(live[0], self._policy, work)[0].word
        return best_board_guess(live, self._policy, work)

    def hints(
        self, level: int = choices.HINT_LEVEL, progress: Progress | None = None
    ) -> tuple[str, ...]:
        """Return the steps that `wordle.hint` gives, for the first board that is not solved."""
        position, last = self._live()[0], choices.HINT_LEVELS
        if level != last:
            return hints_for(position, self._policy, level, Work(progress=progress))
        return (*self.hints(last - 1), f"Play {position.game.spelling.upper(self.hint(progress))}.")

    def check(self, word: str, progress: Progress | None = None) -> Check:
        """Grade a word as the next guess on the first board that is not solved."""
        return check_word(self._live()[0], self._policy, word, Work(progress=progress))

    def _live(self) -> list[Position]:
        if self.over:
            raise InputError("the game is over")
        return [position for position in self._positions if not position.solved]

    def review(self, progress: Progress | None = None) -> Review:
        """Review the guesses so far, on a single board."""
        if len(self._positions) > 1 or not self.guesses:
            raise InputError("a review needs a single board with at least one guess")
        game = self._positions[0].game
        return review_game(
            game, self._policy, self.guesses, self.answers[0], Work(progress=progress)
        )


def play(
    rows: Rows = (),
    *,
    boards: int = choices.BOARDS,
    adversarial: bool = False,
    answer: str | None = None,
    seed: int | None = None,
    **options: Unpack[Options],
) -> Match:
    """Start a game in which the computer holds the answers.

    With `puzzle`, the answer is that day's, if it is known.

    Args:
        rows: Rows to start from, such as `"crane:BYBBB"`.
        boards: The boards that are played at once.
        adversarial: Whether the host picks no word, and keeps the largest group alive.
        answer: The word to be found, in place of a random one.
        seed: The same seed deals the same answers.
        **options: The word list and the rules.
    """
    fixed_word = boards == 1 and not adversarial
    if adversarial and boards != 1:
        raise InputError("the adversarial host plays a single board")
    if answer is not None and not fixed_word:
        raise InputError("an answer can be set only for a single board, and a host that keeps it")
    game = with_answers(load_game("nyt-2309" if adversarial else "nyt", boards, **options))
    policy = advice_policy(game, options)
    played = parse_rows(as_rows(rows), game.length, game.spelling, boards)
    if answer is None and game.puzzle is not None:
        answer = by_number(options.get("history")).get(game.puzzle)
        if not (answer and fixed_word):
            why = "it has one board and a fixed word" if answer else "its answer is unknown"
            notice = f"This is not puzzle {game.puzzle:,} itself, since {why}."
            game, answer = replace(game, puzzle=None, notes=(*game.notes, notice)), None
    if answer is not None:
        answer = game.word(answer)
        check_rows(played[0], answer, game.spelling)
        game = game.including([], answer)
    positions = [Position.start(game, own_rows) for own_rows in played]
    secrets = (answer,) if answer else _deal(positions, policy, random.Random(seed))
    guesses = tuple(row.word for row in max(played, key=len))
    match = Match(
        game.name,
        game.max_guesses,
        guesses,
        tuple(positions),
        policy,
        () if adversarial else secrets,
    )
    if match.over:
        raise InputError("these rows end the game, so there is nothing to play")
    return match


def _deal(positions: list[Position], policy: Policy, draw: random.Random) -> tuple[str, ...]:
    """Deal a different answer to each board: a listed, polite one, if any such fits."""
    game, boards, secrets = positions[0].game, len(positions), list[int]()
    polite = game.targets[policy.rude | ~game.rude[game.targets]].tolist()
    # The lowest of these exponential draws are a weighted sample without repeats.
    polite.sort(key=lambda word: draw.expovariate(1) / max(float(game.weights[word]), 1e-300))
    for position in positions:
        fitting = position.candidates.tolist()
        if not (free := set(fitting).difference(secrets)):
            few = f"{boards} boards need {boards} different answers, not {len(secrets)}"
            raise InputError(few if fitting else "no word fits these rows")
        secrets.append(next(word for word in polite + fitting if word in free))
    return tuple(game.words[word] for word in secrets)
