from bestguess.wordle.search import root

RUNGS, WIDTHS = root.GUESSES_AT_WIDTH, root.WIDTHS  # ALIAS


class Contest(root.RootSearch):
    floors = property(lambda self: self.lower_bounds)
    floors_by_place = root.RootSearch.lower_bounds_by_place
    by_promise = root.RootSearch.best_first
    judge = root.RootSearch.search
    run = root.RootSearch.search_in_parallel
    finish = root.RootSearch.prove
