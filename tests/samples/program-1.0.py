"""A program written against release 1.0. Every later release must run it as it is."""

import dataclasses
import json
import pickle

from bestguess import InputError, hangman, to_json, wordle

TRAP = {"bound": 1, "found": 5, "hound": 1, "mound": 1, "pound": 2}
options: wordle.Options = {"words": "original", "hard": False, "max_guesses": 6}

advice = wordle.suggest(["crane:BYBBB"], top=2, strategy="search", jobs=1, **options)
assert isinstance(advice, wordle.Advice)
assert (advice.remaining, advice.suggestions[0].proven, advice.slurs) == (90, True, ())
assert dataclasses.asdict(advice.suggestions[0])["proven"] is True
assert pickle.loads(pickle.dumps(advice)) == advice
assert wordle.feedback("roped", "power") == "YGYGB"
assert len(wordle.explain("weary", **options).patterns) == 105

solution = wordle.solve(answers=TRAP, guesses=["bumph"], time_limit=600, progress=lambda *_: None)
assert (solution.guess, solution.total, solution.lower_bound) == ("found", 20, 20)
assert solution.tree.branches["BGGGG"].guess == "bumph"
assert json.loads(json.dumps(to_json(solution))).keys() >= {
    *"word_list remaining guess total mean lower_bound worst distribution proven nodes".split()
}
ranking = wordle.rank(1, answers=list(TRAP), guesses=["bumph"])
assert (ranking.openers[0].word, ranking.proven, ranking.unsettled) == ("bumph", True, 0)
assert wordle.forced_win(answers=list(TRAP), guesses=["bumph"]).length == 2
assert wordle.simulate(answers=list(TRAP), guesses=["bumph"], strategy="entropy").total == 10
assert wordle.review("salet vigor", **options).turns[0].proven
assert wordle.assist(**options).add("crane BYBBB").undo().rows == ()
game = wordle.play(answers=["vigor"], words="nyt")
assert game.guess(game.hint()).won
assert wordle.openers(evaluate="handy,swift,glove,crump", words="original").sets[0].groups == 2232
assert wordle.OpenerModel(4, words="original").rare_letters()

words = ["bat", "cat", "cot", "hat"]
assert hangman.suggest("_at", "b", dictionary=words, lives=2).remaining == 2
assert hangman.solve(3, lives=2, dictionary=words).value == 1
assert hangman.solve(2).value == 0.004455969
assert hangman.simulate(dictionary=words, strategy="greedy").games == 4
assert hangman.tables(dictionary=words).presence_order[0] == "t"
assert hangman.assist("___", dictionary=words).hit("t", 3).miss("a").advice().remaining == 1
assert hangman.play(dictionary=["cat"]).call("c").call("a").call("t").won

try:
    wordle.suggest("crane")
except InputError as error:
    print(error)
