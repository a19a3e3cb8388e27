"""The happenings that are influence dice's own. Those that systems share are in the core."""

from politik.core.happenings import IS_HARMED
from politik.core.tellings import told

#: `other` is the oppressor.
IS_OPPRESSED = "is oppressed"
#: By track, and by whether its die went up.
DIE_MOVES = {
    ("influence", True): "is promoted",
    ("influence", False): "is demoted",
    ("wealth", True): "grows richer",
    ("wealth", False): "grows poorer",
}

# How much each activity matters, and how its success and its failure are told.
_ACTIVITIES = {
    "Requisition": (0.14, "{who} laid in goods and coin", "{who} overpaid for supplies"),
    "Muster": (0.18, "{who} took on new people", "{who} lost people to desertion"),
    "Discretion": (
        0.16,
        "{who} had a quiet word in the right ears",
        "{who} {who:was} caught listening at doors",
    ),
    "Mastery": (0.35, "{who} gained a hold on {text}", "{who} lost {text}"),
    "Infrastructure": (
        0.22,
        "{who} put up new buildings, which paid",
        "{who} sank money into works that failed",
    ),
    "Petition": (0.3, "{who} won the backing of {other}", "{other} turned {who} away"),
    "Mediate": (
        0.3,
        "{who} settled a quarrel for {other}",
        "{who} stepped into {other:'s} quarrel, and {who:was} ignored",
    ),
    "Retain": (
        0.25,
        "{who} hired outsiders who earned their fee",
        "{who} wasted money on hired outsiders",
    ),
    "Conflict": (
        0.4,
        "{who} won a fight with {other}",
        "{who} struck at {other}, and {who:was} beaten back",
    ),
    "Celebration": (
        0.35,
        "{who} threw a feast that everyone talks of",
        "{who} threw a feast that went badly wrong",
    ),
    "Oppression": (0.35, "{who} put down {other}", "{who} leaned on {other} in vain"),
    "Assign Edler": (
        0.35,
        "{who} sent a trusted agent, who put things right",
        "{who} sent a trusted agent, who made things worse",
    ),
}


def activity_went(name: str, success: bool) -> str:
    """Its `other` is the target, and its `text` the landmark."""
    return f"{'succeeds' if success else 'fails'} at {name}"


TELLINGS = {
    IS_OPPRESSED: told("harm", 0.5, "{other} cracked down on {who}", "{who} came under the boot"),
    IS_HARMED: told("harm", 0.4, "{other} won a fight with {who}"),
    DIE_MOVES["influence", True]: told("rise", 0.65, "{who} rose a rank in influence"),
    DIE_MOVES["influence", False]: told("trouble", 0.65, "{who} sank a rank in influence"),
    DIE_MOVES["wealth", True]: told("gain", 0.45, "{who} grew richer"),
    DIE_MOVES["wealth", False]: told("trouble", 0.45, "{who} grew poorer"),
    **{
        activity_went(name, success): told("success" if success else "failure", weight, wording)
        for name, (weight, *wordings) in _ACTIVITIES.items()
        for success, wording in zip((True, False), wordings, strict=True)
    },
}
