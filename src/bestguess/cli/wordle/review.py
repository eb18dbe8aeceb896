"""`bestguess wordle review`"""

import sys
from dataclasses import replace
from typing import Annotated

from bestguess import InputError, player, wordle
from bestguess.cli.flags import ColourBlind, Csv, Json, flag
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.cli.wordle.flags import default_to_today, game_flags
from bestguess.cli.wordle.tiles import naming, tiles, wordle_screen, words_left
from bestguess.common.storage import MAX_FILE_BYTES, decode_with_notes, read_bytes
from bestguess.wordle.core import commands

_BLIND_SQUARES = str.maketrans("🟩🟨", "🟧🟦")


@game_flags
def command(
    options: commands.Review,
    share: Annotated[
        str | None, flag("--share", "The game's share text; - to paste it.", "FILE")
    ] = None,
    save: Annotated[bool, flag("--save", "Add the game to your journal.")] = False,
    csv_file: Csv = None,
    as_json: Json = False,
    colour_blind: ColourBlind = False,
) -> None:
    """Grade a finished game: skill, luck, and what each guess cost.

    With no --puzzle or share, it is graded as of today, and saved with no day.

    Examples:
        bestguess wordle review crane moist vigor
        bestguess wordle review crane moist vigor --hard --puzzle today --save
        bestguess wordle review --image screenshot.png
    """
    outputs = Outputs(as_json, csv_file)
    screen = wordle_screen(options, colour_blind)
    text = None if share is None else _read_share(share, options.get("encoding"))
    image = options.get("image")
    if save and image and wordle.read(image).doubts:
        raise InputError("the picture has doubtful tiles, so type the words to save its game")
    result = _review(screen, options, text)
    if save:
        with screen.saving():
            save_review(screen, result, options)
    outputs.finish(screen, result, render)


def _review(screen: Screen, options: commands.Review, share: str | None) -> "wordle.Review":
    """Review a game as of its day. One with no day is graded as of today, and stays undated."""
    from bestguess.wordle.core.history import today

    if share is not None:  # it may name its puzzle
        options["history"] = player.past().answers
    elif default_to_today(options):
        # It may not be today's game, so today's answer must not be taken for its own.
        known = options["history"] or {}
        options["history"] = {day: word for day, word in known.items() if day < today()}
        return replace(screen.work(wordle.review, **options), puzzle=None, date=None)
    return screen.work(wordle.review, share=share, **options)


def save_review(screen: Screen, review: "wordle.Review", options: "wordle.Options") -> None:
    """Add a reviewed game to the journal, under its day if it has one."""
    if options.get("max_guesses") not in (None, 6):
        raise InputError("the journal keeps games of six guesses")
    if not review.turns:
        raise InputError("a share with no words is saved by journal import")
    added = player.add_game(
        [turn.guess for turn in review.turns],
        puzzle=review.puzzle,
        answer=review.answer,
        hard=review.mode != "normal",
        lang=options.get("lang"),
    )
    screen.notices(added.notices or ["Saved to your journal."])


def _read_share(path: str, encoding: str | None) -> str:
    if path != "-":
        return decode_with_notes(read_bytes(path), path, encoding)[0]
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        print(f"Paste the share text, then press Enter and {end}.", file=sys.stderr)
    data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise InputError("the share text is over the limit of 100 MB")
    return decode_with_notes(data, "the share text", encoding)[0]


def render(screen: Screen, review: "wordle.Review") -> None:
    screen.say(
        f"The answer was {screen.upper(review.answer)} ({naming(review)}, {review.mode} mode)."
    )
    if review.par_remark:
        screen.say(review.par_remark)
    for number, shared in enumerate(review.squares, 1):
        row = tiles(screen, "." * len(shared.feedback), shared.feedback)
        screen.say([f"{number} ", *row, f"  {shared.remark}"])
    for number, turn in enumerate(review.turns, 1):
        heading = [f"{number} ", *tiles(screen, turn.guess, turn.feedback)]
        if turn.guess != review.answer:
            left = words_left(turn.remaining, turn.likely)
            heading.append(f"  {left}, {turn.expected_remaining:,.1f} expected")
        screen.say("", heading, f"  {turn.remark}")
        if turn.tip:
            screen.say(f"  Tip: {turn.tip}")
        skill = f"Skill {turn.skill:.0%}" if turn.legal else "Outside the rules"
        screen.say(f"  {skill}, luck {turn.luck:.0%}")
        if turn.luck_remark:
            screen.say(f"  {turn.luck_remark}")
        cost = f"{turn.guesses_lost:.3f} guesses lost ({'exact' if turn.proven else 'estimate'})"
        bits = f"{turn.bits_expected:.1f} expected, {turn.bits_gained:.1f} gained"
        screen.say(
            f"  Engine: {screen.upper(turn.best)}; {cost}",
            f"  Bits: {bits}, {turn.bits_left:.1f} left",
        )
    screen.say("", "The engine's game:")
    rows = zip(review.engine_game, review.engine_feedback, strict=True)
    screen.say(*(["  ", *tiles(screen, screen.mask(word), feedback)] for word, feedback in rows))
    summary = review.summary.translate(_BLIND_SQUARES) if screen.colour_blind else review.summary
    screen.say("", "To share, without spoilers:", *summary.split("\n"))
