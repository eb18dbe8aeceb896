"""`bestguess wordle`: each command is the module of its name."""

HELP = """Wordle: advice, game review, fixed openers and proven strategies.

Examples:
    bestguess wordle suggest crane:BYBBB
    bestguess wordle assist
    bestguess wordle review crane moist vigor
"""
COMMANDS = (
    "suggest assist hint check review grade read play stats practise difficulty explain feedback "
    "openers simulate compare solve rank verify journal past"
).split()
