"""The happenings that are the Faction Game's own. Those that systems share are in the core."""

from politik.core.happenings import FAILS, IS_ACHIEVED, IS_HARMED
from politik.core.tellings import SUCCEEDED, told

#: `text` is the objective.
ACHIEVES, ABANDONS = "achieves its present Agenda", "abandons its Agenda"
REACHES_FULL_POWER = "reaches full Power"
SPLITS = "splits"
#: The subject is a Timeline's title, `other` its first key figure, and `text` the Step or Doom.
TAKES_A_STEP, IS_DOOMED = "takes a Step", "ends in its Doom"

TELLINGS = {
    ACHIEVES: told("", 0),
    IS_ACHIEVED: told("success", 0.5, SUCCEEDED, "{who} got {title}"),
    FAILS: told("failure", 0.22, "{who} failed {to_do}", "{who} failed to get {text}"),
    IS_HARMED: told("harm", 0.2, "{other} worked against {who}"),
    ABANDONS: told(
        "trouble", 0.45, "{who} gave up trying {to_do}", "{who} gave up on {text}", "{who} gave up"
    ),
    REACHES_FULL_POWER: told("rise", 0.6, "{who} reached the height of power"),
    SPLITS: told("ousting", 0.85, "{who} split apart"),
    TAKES_A_STEP: told("omen", 0.55, "“{title}” moved on: {text}", "“{title}” moved on"),
    IS_DOOMED: told("doom", 1, "“{title}” ran its course: {text}", headline="{text}"),
}
