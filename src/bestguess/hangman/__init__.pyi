from .advising.advice import Advice as Advice, suggest as suggest
from .advising.letter_tables import Tables as Tables, tables as tables
from .core.options import Options as Options
from .playing.assistant import Assistant as Assistant, assist as assist
from .playing.match import Match as Match, play as play
from .playing.setting import Hardest as Hardest, hardest as hardest
from .playing.simulation import Simulation as Simulation, simulate as simulate
from .proving.solving import Solution as Solution, solve as solve
from .reviewing.grading import Review as Review, review as review
from .trees.verification import Verdict as Verdict, verify as verify
