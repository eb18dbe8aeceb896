from bestguess.wordle.search.formulation import make_problem

pose = make_problem  # ALIAS
