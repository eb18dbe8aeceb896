"""Wordle as a Gymnasium environment, whose reward is minus the guesses that a move loses."""

import string
from typing import Any, Unpack

import gymnasium
from gymnasium.spaces import Text

from bestguess.common.errors import InputError
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import grading_policy
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position
from bestguess.wordle.playing.match import play
from bestguess.wordle.reviewing.exact_values import exact_values
from bestguess.wordle.reviewing.grading import grade_typed

_REFUSED = "refused"


class WordleEnv(gymnasium.Env[str, str]):
    """The action is a word, and the observation has a line for each turn, as in `crane:BYBBB`.

    An action that the game would refuse uses a turn, shows as the line `refused`, and costs one
    guess. The keywords choose the list and the rules, and the default list is `original`.
    """

    def __init__(self, **options: Unpack[Options]) -> None:
        if not options.keys() & {"words", "answers", "guesses", "lang", "length", "puzzle"}:
            options["words"] = "original"
        self._options, self._game = options, load_game(**options)
        self._policy, work = grading_policy(self._game, options), Work()
        self._exact = exact_values(self._game, self._policy, work)
        self._work = work.nested()  # starting a thread would take longer than most steps do
        self._match = play(**options)
        self._lines: list[str] = []
        length, letters = self._game.length, self._game.alphabet
        self.action_space = Text(length, min_length=length, charset=letters)
        longest = self._game.max_guesses * (2 * length + 2 + len(_REFUSED))
        characters = frozenset(letters + string.ascii_letters + ":\n")
        self.observation_space = Text(longest, min_length=0, charset=characters)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """Start a game. `options={"answer": "vigor"}` sets the word, which is otherwise drawn."""
        super().reset(seed=seed)
        answer, deal = (options or {}).get("answer"), int(self.np_random.integers(2**62))
        self._match = play(answer=answer, seed=deal, **self._options)
        self._lines = []
        return "", {}

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Play a word. `info` has its `feedback`, and `legal`, `best` and `proven`."""
        if self._over():
            raise InputError("the game is over: call reset")
        game = self._game.including([], self._match.answers[0])
        position = Position.start(game, self._match.boards[0])
        exact = self._exact if game is self._game else None
        move = grade_typed(position, self._policy, str(action).strip(), self._work, exact)
        feedback = None
        if move.legal:
            self._match = self._match.guess(move.guess)
            feedback = self._match.boards[0][-1].feedback
        self._lines.append(f"{move.guess}:{feedback}" if move.legal else _REFUSED)
        info = {"feedback": feedback, "legal": move.legal, "best": move.best, "proven": move.proven}
        return "\n".join(self._lines), 0.0 - move.guesses_lost, self._over(), False, info

    def _over(self) -> bool:
        return self._match.won or len(self._lines) >= self._game.max_guesses
