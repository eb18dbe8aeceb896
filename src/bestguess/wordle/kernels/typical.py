"""Games of typical players. docs/par.md describes them."""

from bestguess.engine.calling import Array
from bestguess.engine.compiler.decorators import compiled, inline, int64, unsigned
from bestguess.wordle.kernels.codes import write_codes
from bestguess.wordle.kernels.state import Knowledge, Players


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
def _narrow(crowd: Players, knowledge: Knowledge, turn: int, guess: int) -> None:
    words, codes, fitting, kept = (
        knowledge.words[turn],
        knowledge.codes,
        knowledge.words[turn + 1],
        0,
    )
    write_codes(crowd.letters[guess], knowledge.places[turn], knowledge.counts[turn], codes)
    for i in range(knowledge.counts[turn]):
        fitting[unsigned(kept)] = words[i]
        kept += codes[i] == codes[0]
    knowledge.counts[turn + 1] = kept


@compiled
def _think(crowd: Players, knowledge: Knowledge, turn: int) -> None:
    """Weigh the words that fit, and their letters."""
    words, doubts, recall = (
        knowledge.words[turn, : knowledge.counts[turn]],
        knowledge.doubts[turn],
        0.0,
    )
    doubts[:] = 0
    for i, word in enumerate(words):
        letters = crowd.letters[word]
        recall += crowd.recall[word]
        knowledge.pulls[turn, i] = recall
        for place in range(len(letters)):
            knowledge.places[turn, place, i] = letters[place]
            doubts[letters[place]] += crowd.recall[word] * _is_new(letters, place)
    for letter in range(len(doubts)):
        doubts[letter] *= 4 * (recall - doubts[letter]) / (recall * recall)


@compiled
def _fitting(knowledge: Knowledge, turn: int, roll: float) -> int:
    """A word that fits, but is not the answer."""
    pulls, low, high = knowledge.pulls[turn], 1, knowledge.counts[turn] - 1
    wanted = pulls[0] + roll * (pulls[high] - pulls[0])
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if pulls[middle] < wanted else (low, middle)
    return int64(knowledge.words[turn, high])


@compiled
def _probe(crowd: Players, knowledge: Knowledge, turn: int, roll: float, tries: float) -> int:
    """Of a few words, the one whose letters are most in doubt."""
    start, best, most = int64(roll * len(crowd.probes)), 0, -1.0
    for i in range(start, start + 1 + int64(tries + roll)):
        word = crowd.probes[i % len(crowd.probes)]
        telling = _telling(crowd.letters[word], knowledge.doubts[turn])
        if telling > most + 1e-9:  # anagrams tie, and rounding differs between platforms
            best, most = word, telling
    return best


@compiled
def _finish(crowd: Players, knowledge: Knowledge, rolls: Array, scores: Array) -> None:
    """From the second turn. Each turn's chance of a win is counted, and the game goes on as if it
    had missed, which takes most of the noise out of the figures."""
    manner, playing, turns = crowd.manner[0], 1.0, len(scores) - 1
    for turn in range(1, turns):
        if turn > 1:
            _think(crowd, knowledge, turn)
        recall = knowledge.pulls[turn, knowledge.counts[turn] - 1]
        right = knowledge.pulls[turn, 0] / recall
        probing = manner.early_probe if turn == 1 else manner.late_probe * (turn < turns - 1)
        probing *= (1 - right) ** 2
        stuck = (1 - probing) * manner.stuck / (manner.stuck + recall * turn * turn)
        fitting = 1 - probing - stuck
        won = fitting * right
        won += (1 - won) * min(manner.rescue * turn, 1.0)
        scores[turn] += playing * won
        playing *= 1 - won
        choice, roll = rolls[turn, 0] * (1 - fitting * right), rolls[turn, 1]
        if choice < probing + stuck or knowledge.counts[turn] == 1:
            guess = _probe(crowd, knowledge, turn, roll, manner.tries)
        else:
            guess = _fitting(knowledge, turn, roll)
        _narrow(crowd, knowledge, turn, guess)
    scores[turns] += playing


@compiled
def play_typically(crowd: Players, knowledge: Knowledge, answer: int, scores: Array) -> None:
    """Add each game to `scores`, by its guesses less one. The last of them counts the losses."""
    knowledge.counts[0] = len(crowd.letters)
    for i in range(len(crowd.letters)):
        word = knowledge.words[0, i] = answer if i == 0 else 0 if i == answer else i
        for place in range(crowd.letters.shape[1]):
            knowledge.places[0, place, i] = crowd.letters[word, place]
    for game, opener in enumerate(crowd.openers):
        if opener == answer:
            scores[0] += 1
            continue
        if game == 0 or opener != crowd.openers[game - 1]:
            _narrow(crowd, knowledge, 0, opener)
            _think(crowd, knowledge, 1)
        _finish(crowd, knowledge, crowd.rolls[game], scores)
