"""The happenings that are the Wheel's own. Those that systems share are in the core."""

from politik.core.tellings import told

#: `other` ruled before.
IS_CROWNED = "takes the throne"
IS_OVERTHROWN = "is overthrown"
SEIZES_CONTROL = "seizes control"
#: What seizes control.
FOREIGN_POWER = "A foreign power"
#: `other` is the accuser.
IS_ACCUSED, IS_CONVICTED, IS_ACQUITTED = "is accused", "is found guilty", "is found innocent"
IS_EXPOSED, IS_BLAMED = "is exposed", "is blamed for unrest"
BETRAYS = "betrays the party"

TELLINGS = {
    IS_CROWNED: told("rise", 1, "{who} took the throne", headline="{who} has the throne"),
    IS_OVERTHROWN: told("ousting", 0.9, "{who} was overthrown"),
    SEIZES_CONTROL: told("doom", 1, "a foreign power seized the realm"),
    IS_ACCUSED: told(
        "accusation", 0.6, "{other} brought charges against {who}", "{who} was charged"
    ),
    IS_CONVICTED: told("trouble", 0.65, "{who} was found guilty"),
    IS_ACQUITTED: told("gain", 0.55, "{who} was found innocent"),
    IS_EXPOSED: told(
        "accusation",
        0.5,
        "a story about {who} got out: “{text}”",
        "a damaging story about {who} got out",
        headline="{who} is caught in a scandal",
    ),
    IS_BLAMED: told("accusation", 0.5, "the people grew restless, and blamed {who}"),
    BETRAYS: told("enmity", 0.8, "{who} betrayed the party"),
}
