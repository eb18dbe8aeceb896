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
def _doubt_of(letters: Array, doubts: Array) -> float:
    """Return how much a word's letters are in doubt, from 0 to 1."""
    doubt = 0.0
    for place in range(len(letters)):
        doubt += doubts[letters[place]] * _is_new(letters, place)
    return doubt / len(letters)


@compiled
def _narrow(players: Players, knowledge: Knowledge, turn: int, guess: int) -> None:
    """Keep the words that give a guess the same feedback as the answer does."""
    words, fitting = knowledge.words[turn], knowledge.words[turn + 1]
    codes = knowledge.codes
    kept = 0
    write_codes(players.letters[guess], knowledge.places[turn], knowledge.counts[turn], codes)
    for i in range(knowledge.counts[turn]):
        fitting[unsigned(kept)] = words[i]
        kept += codes[i] == codes[0]
    knowledge.counts[turn + 1] = kept


@compiled
def _weigh_words(players: Players, knowledge: Knowledge, turn: int) -> None:
    """Weigh the words that fit, and their letters."""
    words = knowledge.words[turn, : knowledge.counts[turn]]
    doubts = knowledge.doubts[turn]
    recall = 0.0
    doubts[:] = 0
    for i, word in enumerate(words):
        letters = players.letters[word]
        recall += players.recall[word]
        knowledge.pulls[turn, i] = recall
        for place in range(len(letters)):
            knowledge.places[turn, place, i] = letters[place]
            doubts[letters[place]] += players.recall[word] * _is_new(letters, place)
    for letter in range(len(doubts)):
        doubts[letter] *= 4 * (recall - doubts[letter]) / (recall * recall)


@compiled
def _draw_fitting_word(knowledge: Knowledge, turn: int, roll: float) -> int:
    """Return a word that fits but is not the answer, drawn by how readily it comes to mind."""
    pulls, low, high = knowledge.pulls[turn], 1, knowledge.counts[turn] - 1
    wanted = pulls[0] + roll * (pulls[high] - pulls[0])
    while low < high:
        middle = (low + high) // 2
        if pulls[middle] < wanted:
            low = middle + 1
        else:
            high = middle
    return int64(knowledge.words[turn, high])


@compiled
def _draw_probe(
    players: Players, knowledge: Knowledge, turn: int, roll: float, tries: float
) -> int:
    """Return, of a few words, the one whose letters are most in doubt."""
    start, best, most = int64(roll * len(players.probes)), 0, -1.0
    for i in range(start, start + 1 + int64(tries + roll)):
        word = players.probes[i % len(players.probes)]
        doubt = _doubt_of(players.letters[word], knowledge.doubts[turn])
        if doubt > most + 1e-9:  # anagrams tie, and rounding differs between platforms
            best, most = word, doubt
    return best


@compiled
def _finish(players: Players, knowledge: Knowledge, rolls: Array, scores: Array) -> None:
    """Play one game from its second turn.

    Each turn's chance of a win is counted, and the game goes on as if it had missed, which takes
    most of the noise out of the figures.
    """
    habits = players.manner[0]
    turns = len(scores) - 1
    playing = 1.0  # the chance that the game is still going
    for turn in range(1, turns):
        if turn > 1:
            _weigh_words(players, knowledge, turn)
        recall = knowledge.pulls[turn, knowledge.counts[turn] - 1]
        right = knowledge.pulls[turn, 0] / recall
        probing = habits.early_probe
        if turn > 1:
            probing = habits.late_probe if turn < turns - 1 else 0.0
        probing *= (1 - right) ** 2
        stuck = (1 - probing) * habits.stuck / (habits.stuck + recall * turn * turn)
        fitting = 1 - probing - stuck
        won = fitting * right
        won += (1 - won) * min(habits.rescue * turn, 1.0)
        scores[turn] += playing * won
        playing *= 1 - won
        choice, roll = rolls[turn, 0] * (1 - fitting * right), rolls[turn, 1]
        if choice < probing + stuck or knowledge.counts[turn] == 1:
            guess = _draw_probe(players, knowledge, turn, roll, habits.tries)
        else:
            guess = _draw_fitting_word(knowledge, turn, roll)
        _narrow(players, knowledge, turn, guess)
    scores[turns] += playing


@compiled
def play_typically(players: Players, knowledge: Knowledge, answer: int, scores: Array) -> None:
    """Add each game to `scores`, by its guesses less one. The last of them counts the losses."""
    knowledge.counts[0] = len(players.letters)
    for i in range(len(players.letters)):
        word = i
        if i == 0 or i == answer:  # the answer changes places with the first word
            word = answer - i
        knowledge.words[0, i] = word
        for place in range(players.letters.shape[1]):
            knowledge.places[0, place, i] = players.letters[word, place]
    for game, opener in enumerate(players.openers):
        if opener == answer:
            scores[0] += 1
            continue
        if game == 0 or opener != players.openers[game - 1]:
            _narrow(players, knowledge, 0, opener)
            _weigh_words(players, knowledge, 1)
        _finish(players, knowledge, players.rolls[game], scores)
