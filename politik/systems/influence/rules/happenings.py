"""The happenings that are influence dice's own. Those that systems share are in the core."""

#: `other` is the oppressor.
IS_OPPRESSED = "is oppressed"
#: By track, and by whether its die went up.
DIE_MOVES = {
    ("influence", True): "is promoted",
    ("influence", False): "is demoted",
    ("wealth", True): "grows richer",
    ("wealth", False): "grows poorer",
}
