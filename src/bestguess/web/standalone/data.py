"""All that the static site's worker knows, taken from the library."""

from typing import Any

import numpy as np

from bestguess import wordle
from bestguess.common import choices
from bestguess.wordle.advising import hints, policy
from bestguess.wordle.core import curve, position, priors
from bestguess.wordle.core.history import FIRST_DAY, History, by_number
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.kernels.state import STEPS_PER_BIT
from bestguess.words.lexicon import look_up

_OPENERS = 30  # for each day sampled; the worker ranks them again on the player's own day


def site_data(history: History) -> dict[str, Any]:
    game, past = load_game("nyt"), by_number(history)
    advice = policy.advice_policy(game, {}, "expected")
    masks = {
        "listed": np.isin(np.arange(len(game.words)), game.targets),
        "probe": advice.probes(game),
        "nameable": advice.advisable(position.Position.start(game)),
        "rude": game.rude,
    }
    marks = np.packbits(list(masks.values()), axis=0, bitorder="little")[0]
    tail = priors.tail_by_lexicon(look_up(game.words, game.spelling), built=False)
    tails, tail_of = np.unique(np.where(masks["listed"], 0, tail), return_inverse=True)
    openings = (
        wordle.suggest(strategy="expected", top=_OPENERS, puzzle=day, history=history)
        for day in (0, max(past) + 1)
    )
    return {
        "words": " ".join(game.words),
        "marks": "".join(f"{mark:x}" for mark in marks),
        "bits": {name: 1 << place for place, name in enumerate(masks)},
        "tails": tails.tolist(),
        "tail_of": tail_of.tolist(),
        "past": past,
        "first_day": str(FIRST_DAY),
        "openers": sorted({s.word for opening in openings for s in opening.suggestions}),
        "constants": {
            "past_factor": priors.PAST_FACTOR,
            "tail_share": priors.TAIL_SHARE,
            "tail_most": priors.TAIL_MOST,
            "jump": curve.JUMP,
            "slope": curve.SLOPE,
            "risk_middle": curve.RISK_MIDDLE,
            "risk_width": curve.RISK_WIDTH,
            "steps_per_bit": STEPS_PER_BIT,
            "penalty": advice.penalty,
            "few": policy.FEW,
            "likely": position.LIKELY,
            "main_share": position.MAIN_SHARE,
            "overtime": position.OVERTIME,
            "max_guesses": game.max_guesses,
            "top": choices.TOP,
            "hint_letters": hints.LETTERS,
            "repeat_worth": hints.REPEAT_WORTH,
            "no_repeat_worth": hints.NO_REPEAT_WORTH,
        },
    }
