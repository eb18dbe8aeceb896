from .advising.advice import Advice as Advice, suggest as suggest
from .advising.explanation import Explanation as Explanation, explain as explain
from .advising.hints import Hints as Hints, hint as hint
from .bench.standings import Comparison as Comparison, compare as compare
from .core.matrix import feedback_matrix as feedback_matrix
from .core.options import Options as Options
from .core.rules import feedback as feedback
from .opener_sets.classic import OpenerModel as OpenerModel
from .opener_sets.finding import Openers as Openers, openers as openers
from .playing.assistant import Assistant as Assistant, assist as assist
from .playing.match import Match as Match, play as play
from .playing.own_strategy import Turn as Turn
from .playing.simulation import Simulation as Simulation, simulate as simulate
from .proving.adversary import ForcedWin as ForcedWin, forced_win as forced_win
from .proving.ranking import Ranking as Ranking, rank as rank
from .proving.solving import Solution as Solution, solve as solve
from .reading.screenshot import Reading as Reading, read as read
from .reviewing.checking import Check as Check, Checks as Checks, check as check
from .reviewing.game_review import Review as Review
from .reviewing.grades import Grades as Grades
from .reviewing.grading import grade as grade
from .reviewing.par import Difficulty as Difficulty, difficulty as difficulty
from .reviewing.review import review as review
from .trees.verification import Verdict as Verdict, verify as verify
