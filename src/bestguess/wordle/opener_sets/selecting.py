"""Choosing the sets to show, from the integer program or from the search for the most groups."""

from dataclasses import dataclass, field, replace

from bestguess.common import choices
from bestguess.common.errors import counted
from bestguess.engine.bounds import Bounds
from bestguess.engine.work import Work
from bestguess.wordle.opener_sets.classic import LetterCover, Words
from bestguess.wordle.opener_sets.constraints import Constraints
from bestguess.wordle.opener_sets.identify import SetSearch
from bestguess.wordle.opener_sets.scoring import Scorer

# How many sets beyond those asked for may be turned down for not always winning.
_SPARE_SOLVES, _SPARE_SETS = 20, 400
_SPARE_FOR_TIES = 20


@dataclass
class Selection:
    """The `top` best sets. It is filled in place, so that a stop loses nothing."""

    constraints: Constraints
    top: int
    always_win: bool
    scorer: Scorer
    work: Work
    status: str = "unproven"
    sets: list[tuple[Words, Bounds]] = field(default_factory=list)
    nearest: Words | None = None  # to show if no set will do
    partners: Words | None = None
    gap: float | None = None
    why: str = ""  # the reason, if no set will do

    def cover_letters(self, model: LetterCover, objective: str) -> None:
        """Take sets from the integer program, until there are enough."""
        most = self.top + _SPARE_SOLVES if self.always_win else self.top
        for tried, (words, outcome) in enumerate(model.solutions(objective, most, self.work), 1):
            if words is None:
                if outcome.status == "infeasible":
                    self.status = "optimal" if self.sets else "infeasible"
                    self.why = self.why or model.why_infeasible()
                return
            if not self._will_do(words):
                self.nearest, self.why = self.nearest or words, _none_wins(tried)
                continue
            self.sets.append((words, outcome.bounds))
            self.gap = outcome.gap
            if len(self.sets) == self.top:
                self.status = "optimal" if outcome.bounds.proven else "unproven"
                return

    def maximise_groups(self) -> None:
        """Search for the sets that tell the most answers apart."""
        constraints, game = self.constraints, self.constraints.game
        pool = list(filter(constraints.offerable, constraints.allowed(game.words)))
        if len(pool) < constraints.free:
            self.status = "infeasible"
            self.why = f"the constraints leave {counted(len(pool), 'word')}"
            return
        wanted = self.top + (_SPARE_SETS if self.always_win else _SPARE_FOR_TIES)
        exhaustive, ranked = True, []
        if constraints.free:
            search = SetSearch(constraints, pool, wanted, self.work)
            exhaustive = search.search()
            ranked = search.sets()
        elif constraints.required_letters <= constraints.given_letters:
            ranked = [constraints.required]
        sizes = {words: [len(rows) for rows in self.scorer.groups(words)] for words in ranked}
        ranked.sort(key=lambda words: (-len(sizes[words]), -sizes[words].count(1)))
        self.nearest = next(iter(ranked), None)
        for words in ranked:
            if len(self.sets) < self.top and self._will_do(words):
                collisions = len(game.answers) - len(sizes[words])
                self.sets.append((words, Bounds(collisions if exhaustive else 0, collisions)))
        if exhaustive and (len(self.sets) == self.top or len(ranked) < wanted):
            self.status = "optimal" if self.sets else "infeasible"
        if ranked:
            self.why = _none_wins(len(ranked))
        elif not self.work.stopped:
            self.why = "no set that was tried has all the required letters"

    def add_partners(self, vocabulary: choices.Vocabulary | None) -> None:
        """Find the set with the most groups, of familiar words unless the list is the user's."""
        vocabulary = vocabulary or ("all" if self.constraints.game.source == "own" else "familiar")
        policy = replace(self.constraints.policy, vocabulary=vocabulary)
        best = Selection(replace(self.constraints, policy=policy), 1, False, self.scorer, self.work)
        best.maximise_groups()
        self.partners = best.nearest
        self.nearest = self.nearest or self.partners
        # The player asked for company for their word, and covering letters is only a means to that.
        is_wanted = self.constraints.required and self.status == "infeasible"
        if is_wanted and self.partners and self._will_do(self.partners):
            self.status, self.sets = "partners", [(self.partners, Bounds())]

    def notices(self) -> tuple[str, ...]:
        """Explain why the sets are fewer than those asked for, or of another kind."""
        if self.status == "partners":
            return (f"The set shown tells the most answers apart, since {self.why}.",)
        if self.status == "evaluated" or len(self.sets) == self.top:
            return ()
        if self.sets:
            return (f"Only {counted(len(self.sets), 'set')} could be found.",)
        verdict = "No such set exists" if self.status == "infeasible" else "No such set was found"
        offer = " The set shown comes nearest." if self.nearest else ""
        if self.partners and self.nearest == self.partners:
            offer = " Covering letters is only a means: the set shown tells the most answers apart."
        return (f"{verdict}: {self.why or 'the search was stopped'}.{offer}",)

    def _will_do(self, words: Words) -> bool:
        return not self.always_win or self.scorer.always_wins(words)


def _none_wins(tried: int) -> str:
    return f"of the {counted(tried, 'best set')}, none always wins"
