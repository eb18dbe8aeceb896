"""`grade`: the cost of every move in many games, such as a log of a language model's play."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any, Unpack

from bestguess.common.errors import InputError, counted, examples, quoted
from bestguess.common.options import FilePath
from bestguess.engine.bounds import Bounds
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work, batches
from bestguess.wordle.advising.policy import Policy, grading_policy
from bestguess.wordle.advising.strategies import best_guess
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.history import by_number, puzzle_number
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.narrowing import with_answers
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import MAX_ROWS, Row, score
from bestguess.wordle.reading.games import GameRecord, read_games
from bestguess.wordle.reviewing.exact_values import ExactValues, exact_values
from bestguess.wordle.reviewing.grader import choices_made, grade_move, luck_of
from bestguess.wordle.reviewing.grades import GradedGame, Grades, Move, summarise

_OPENERS_PER_THREAD = 6  # in one batch


def grade(
    games: FilePath | Iterable[Mapping[str, Any]],
    *,
    by: str | None = None,
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Grades:
    """Grade every move of many games, and store nothing. Ctrl-C keeps the games that are done.

    Args:
        games: Any file of games that the journal can import, or records such as
            `{"answer": "vigor", "guesses": ["crane", "moist", "vigor"]}`.
        by: A field of the records to sum up by, such as `player` or `model`.
        time_limit: The seconds after which to stop, with the games that are done.
        jobs: The threads to use. The default is one for each core.
        progress: Called now and then with the steps done, their total and a status.
        **options: The word list and the rules. A record may add hard mode, and on the `nyt` list,
            its day.
    """
    work, game = Work(jobs, progress, time_limit), with_answers(load_game(**options))
    policy = grading_policy(game, options)
    source = read_games(games, encoding=options.get("encoding"), length=game.length)
    records = [_with_own_fields(record) for record in source.games]
    if by is not None and not any(by in record.fields for record in records):
        known = dict.fromkeys(name for record in records for name in record.fields)
        raise InputError(f"no game has the field {quoted(by)}; they have {examples(known, 12)}")
    done: dict[int, GradedGame] = {}
    with work.until_stopped():
        for hard in (False, True):
            chosen = {n: record for n, record in enumerate(records, 1) if record.hard == hard}
            if chosen:
                own = options | Options(hard=hard or options.get("hard", False))
                _Batch(own, policy, work, done, len(records)).grade_all(chosen)
    graded = tuple(done[number] for number in sorted(done))
    notes = source.notes + game.notes
    if problems := [one for one in graded if one.problem]:
        first = f"game {problems[0].number}: {problems[0].problem}"
        notes += (f"{counted(len(problems), 'game')} could not be graded, such as {first}.",)
    if source.unread:
        unread = counted(len(source.unread), "entry", "entries")
        notes += (f"Left out {unread} with no game ({examples(source.unread)}).",)
    if len(graded) < len(records):
        notes += (f"Stopped after {len(graded):,} of {counted(len(records), 'game')}.",)
    return Grades(
        word_list=game.name,
        vocabulary=policy.vocabulary,
        by=by,
        games=graded,
        summary=summarise(graded, by, game.max_guesses),
        interrupted=work.interrupted,
        notes=notes,
    )


def _with_own_fields(record: GameRecord) -> GameRecord:
    """Make the player, the opener and the mode fields like any other, however they were given."""
    fields = dict(record.fields)
    if record.player:
        fields.setdefault("player", record.player)
    fields.setdefault("opener", record.guesses[0].lower() if record.guesses else "")
    fields.setdefault("mode", "hard" if record.hard else "normal")
    return replace(record, fields=fields)


class _Batch:
    """The games of one mode. They are taken opener by opener, so that they share their searches."""

    def __init__(
        self, options: Options, policy: Policy, work: Work, done: dict[int, GradedGame], total: int
    ) -> None:
        self._game = load_game(**options)
        self._options, self._policy, self._work = options, policy, work
        self._done, self._total = done, total
        self._answers_by_day = by_number(options.get("history"))
        self._exact = exact_values(self._game, policy, work)

    def grade_all(self, records: Mapping[int, GameRecord]) -> None:
        """Put each game's grade in `done` as soon as it is known."""
        by_opener = defaultdict(list)
        for number, record in records.items():
            by_opener[record.guesses[0].lower() if record.guesses else ""].append(number)
        openers = sorted(by_opener, key=lambda opener: -len(by_opener[opener]))

        def grade_one(number: int) -> None:
            self._done[number] = self._grade_record(number, records[number])

        # Openers go first and one to a thread, or all threads would search the same one at once.
        for part in batches(len(openers), _OPENERS_PER_THREAD * self._work.jobs):
            self._work.map(self._grade_opener, openers[part], self._status)
            numbers = [number for opener in openers[part] for number in by_opener[opener]]
            self._work.map(grade_one, numbers, self._status)

    def _status(self) -> str:
        return f"Graded {len(self._done):,} of {counted(self._total, 'game')}"

    def _grade_opener(self, word: str) -> None:
        if word in self._game.index:
            start = Position.start(self._game)
            grade_move(start, self._policy, word, self._work.nested(), self._exact)

    def _grade_record(self, number: int, record: GameRecord) -> GradedGame:
        ungraded = GradedGame(number, record.answer, bool(record.won), fields=dict(record.fields))
        try:
            if record.problem or not record.guesses:
                raise InputError(record.problem or "it has no words")
            game, answer = self._game_and_answer(record)
            return self._grade_moves(replace(ungraded, answer=answer), game, record)
        except InputError as error:
            return replace(ungraded, problem=str(error))

    def _game_and_answer(self, record: GameRecord) -> tuple[Game, str | None]:
        game, answer = self._game, record.answer
        day = record.date if record.puzzle is None else record.puzzle
        if day is not None and game.has_puzzles and not record.title:
            # A log's own numbers may be no NYT puzzle's. Its answer tells.
            number = puzzle_number(day)
            days_answer = self._answers_by_day.get(number)
            answer = answer or days_answer
            is_that_day = days_answer is None or days_answer == answer
            if is_that_day and game.source == "nyt" and "puzzle" not in self._options:
                game = load_game(**self._options | Options(puzzle=number))
        if answer is None and len(record.feedback) != len(record.guesses):
            raise InputError("it has neither its answer nor its colours")
        return game, None if answer is None else game.word(answer)

    def _grade_moves(self, graded: GradedGame, listed: Game, record: GameRecord) -> GradedGame:
        answer, work = graded.answer, self._work.nested()
        game = listed if answer is None else listed.including([], answer)
        position, exact = Position.start(game), self._exact
        colours: Sequence[str] = record.feedback
        if len(colours) != len(record.guesses):
            colours = [""] * len(record.guesses)
        moves: list[Move] = []
        positions = []
        for typed, recorded in zip(record.guesses[:MAX_ROWS], colours, strict=False):
            if not len(position.candidates):
                raise InputError(f"no word fits its first {counted(len(moves), 'row')}")
            # As in a review, an opener is graded on the list as it stands.
            graded_at = position if position.rows else Position.start(listed)
            own_exact = exact if graded_at.game is self._game else None
            move = grade_typed(graded_at, self._policy, typed, work, own_exact)
            positions.append(position)
            # A word that the game refuses gets no colours, unless the record says that it did.
            if move.legal or (recorded and len(move.guess) == game.length):
                row = Row(move.guess, score(move.guess, answer) if answer else recorded)
                if recorded and recorded != row.feedback:
                    raise InputError(f"the colours of row {len(moves) + 1} do not fit its answer")
                before, position = position, position.after(row)
                if len(position.candidates):
                    move = replace(move, feedback=row.feedback, luck=luck_of(before, row))
                if not move.legal:
                    exact = None  # the shared search knows only legal lines of play
            moves.append(move)
            if position.solved:
                break
        chosen = moves[: choices_made(positions, position.solved)]
        skills = [move.skill for move in chosen if move.skill is not None]
        lucks = [move.luck for move in chosen if move.luck is not None]
        return replace(
            graded,
            won=position.solved and len(moves) <= game.max_guesses,
            skill=fmean(skills) if skills else None,
            luck=fmean(lucks) if lucks else None,
            guesses_lost=sum(move.guesses_lost for move in moves),
            turns=tuple(moves),
        )


def grade_typed(
    position: Position, policy: Policy, typed: str, work: Work, exact: ExactValues | None
) -> Move:
    """Grade any text as a move. One that the game would refuse wastes its turn: one guess."""
    if len(position.rows) >= position.game.max_guesses:
        exact = None  # the shared search stops at the cap
    try:
        word = position.game.word(typed)
        refusal = position.refusal(word)
    except InputError as error:
        word, refusal = typed, str(error) if typed.strip() else "there is no guess"
    if refusal:
        best = exact.best_word(position) if exact else best_guess(position, policy, work)
        return Move(word, False, 1.0, best, problem=refusal, bounds=Bounds(1, 1))
    found = grade_move(position, policy, word, work, exact)
    return Move(word, True, found.lost, found.advised, found.skill, bounds=found.bounds)
