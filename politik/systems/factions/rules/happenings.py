"""The happenings that are the Faction Game's own. Those that systems share are in the core."""

#: `text` is the objective.
ACHIEVES, ABANDONS = "achieves its present Agenda", "abandons its Agenda"
REACHES_FULL_POWER = "reaches full Power"
SPLITS = "splits"
#: The subject is a Timeline's title, `other` its first key figure, and `text` the Step or Doom.
TAKES_A_STEP, IS_DOOMED = "takes a Step", "ends in its Doom"
