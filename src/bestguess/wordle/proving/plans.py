from bestguess.wordle.proving import opening

feedback_groups = opening.feedback_groups  # ALIAS


class Plan(opening.Opening):
    run = opening.Opening.search_in_parallel
