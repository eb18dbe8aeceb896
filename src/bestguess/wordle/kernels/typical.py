"""Games of typical players. docs/par.md describes them."""

from bestguess.engine.calling import Array
from bestguess.engine.compiler.marks import compiled, inline, int64, unsigned
from bestguess.wordle.kernels.codes import write_codes
from bestguess.wordle.kernels.state import Crowd, Mind


@inline
def _is_new(letters: Array, place: int) -> bool:
    new = True
    for earlier in range(place):
        new &= letters[earlier] != letters[place]
    return new


@inline
def _telling(letters: Array, doubts: Array) -> float:
    telling = 0.0
    for place in range(len(letters)):
        telling += doubts[letters[place]] * _is_new(letters, place)
    return telling / len(letters)


@compiled
def _narrow(crowd: Crowd, mind: Mind, turn: int, guess: int) -> None:
    words, codes, fitting, kept = mind.words[turn], mind.codes, mind.words[turn + 1], 0
    write_codes(crowd.letters[guess], mind.places[turn], mind.counts[turn], codes)
    for i in range(mind.counts[turn]):
        fitting[unsigned(kept)] = words[i]
        kept += codes[i] == codes[0]
    mind.counts[turn + 1] = kept


@compiled
def _think(crowd: Crowd, mind: Mind, turn: int) -> None:
    """Weigh the words that fit, and their letters."""
    words, doubts, recall = mind.words[turn, : mind.counts[turn]], mind.doubts[turn], 0.0
    doubts[:] = 0
    for i, word in enumerate(words):
        letters = crowd.letters[word]
        recall += crowd.recall[word]
        mind.pulls[turn, i] = recall
        for place in range(len(letters)):
            mind.places[turn, place, i] = letters[place]
            doubts[letters[place]] += crowd.recall[word] * _is_new(letters, place)
    for letter in range(len(doubts)):
        doubts[letter] *= 4 * (recall - doubts[letter]) / (recall * recall)


@compiled
def _fitting(mind: Mind, turn: int, roll: float) -> int:
    """A word that fits, but is not the answer."""
    pulls, low, high = mind.pulls[turn], 1, mind.counts[turn] - 1
    wanted = pulls[0] + roll * (pulls[high] - pulls[0])
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if pulls[middle] < wanted else (low, middle)
    return int64(mind.words[turn, high])


@compiled
def _probe(crowd: Crowd, mind: Mind, turn: int, roll: float, tries: float) -> int:
    """Of a few words, the one whose letters are most in doubt."""
    start, best, most = int64(roll * len(crowd.probes)), 0, -1.0
    for i in range(start, start + 1 + int64(tries + roll)):
        word = crowd.probes[i % len(crowd.probes)]
        telling = _telling(crowd.letters[word], mind.doubts[turn])
        if telling > most + 1e-9:  # anagrams tie, and rounding differs between platforms
            best, most = word, telling
    return best


@compiled
def _finish(crowd: Crowd, mind: Mind, rolls: Array, scores: Array) -> None:
    """From the second turn. Each turn's chance of a win is counted, and the game goes on as if it
    had missed, which takes most of the noise out of the figures."""
    manner, playing, turns = crowd.manner[0], 1.0, len(scores) - 1
    for turn in range(1, turns):
        if turn > 1:
            _think(crowd, mind, turn)
        recall = mind.pulls[turn, mind.counts[turn] - 1]
        right = mind.pulls[turn, 0] / recall
        probing = manner.early_probe if turn == 1 else manner.late_probe * (turn < turns - 1)
        probing *= (1 - right) ** 2
        stuck = (1 - probing) * manner.stuck / (manner.stuck + recall * turn * turn)
        fitting = 1 - probing - stuck
        won = fitting * right
        won += (1 - won) * min(manner.rescue * turn, 1.0)
        scores[turn] += playing * won
        playing *= 1 - won
        choice, roll = rolls[turn, 0] * (1 - fitting * right), rolls[turn, 1]
        if choice < probing + stuck or mind.counts[turn] == 1:
            guess = _probe(crowd, mind, turn, roll, manner.tries)
        else:
            guess = _fitting(mind, turn, roll)
        _narrow(crowd, mind, turn, guess)
    scores[turns] += playing


@compiled
def play_typically(crowd: Crowd, mind: Mind, answer: int, scores: Array) -> None:
    """Add each game to `scores`, by its guesses less one. The last of them counts the losses."""
    mind.counts[0] = len(crowd.letters)
    for i in range(len(crowd.letters)):
        word = mind.words[0, i] = answer if i == 0 else 0 if i == answer else i
        for place in range(crowd.letters.shape[1]):
            mind.places[0, place, i] = crowd.letters[word, place]
    for game, opener in enumerate(crowd.openers):
        if opener == answer:
            scores[0] += 1
            continue
        if game == 0 or opener != crowd.openers[game - 1]:
            _narrow(crowd, mind, 0, opener)
            _think(crowd, mind, 1)
        _finish(crowd, mind, crowd.rolls[game], scores)
