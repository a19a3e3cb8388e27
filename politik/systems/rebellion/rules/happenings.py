"""The happenings that are Rebellion's own. Those that systems share are in the core."""

from politik.core.happenings import FAILS, IS_DESTROYED, IS_HARMED, IS_HELPED
from politik.core.tellings import told

#: For a loser, `other` is one of the victors.
WINS, LOSES = "wins the war", "loses the war"
GROWS, SHRINKS = "has gained ground", "has lost ground"

TELLINGS = {
    WINS: told("rise", 1, "{who} won the war"),
    LOSES: told("ousting", 0.6, "{who} lost the war"),
    GROWS: told("gain", 0.5, "{who} gained ground in the war"),
    SHRINKS: told("trouble", 0.5, "{who} lost ground in the war"),
    IS_DESTROYED: told("fall", 0.85, "{who} {who:was} defeated", headline="{who} {who:is} beaten"),
    IS_HARMED: told(
        "harm",
        0.35,
        "{other} struck at {who} ({text})",
        "an unknown hand struck at {who}",
        headline="{other} {other:has} struck at {who}",
    ),
    IS_HELPED: told("help", 0.25, "{other} sent aid to {who}", "{who} received aid"),
    FAILS: told("failure", 0.2, "{who:'s} latest move in the war came to nothing"),
}
