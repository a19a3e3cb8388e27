"""The happenings that are the Wheel's own. Those that systems share are in the core."""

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
