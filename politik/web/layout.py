"""Where actors sit: each bloc round a table of its own, and hostile tables far apart.

Nothing here is random or depends on the order of entry, so one web always gives one layout.
"""

from collections.abc import Mapping
from math import ceil, pi, sqrt
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.optimize import linear_sum_assignment
from scipy.sparse.csgraph import shortest_path
from scipy.spatial.distance import cdist

from politik.web.blocs import find_blocs
from politik.web.groups import camps_of, homes_of
from politik.web.web import Web

Point = tuple[float, float]
Array = NDArray[np.float64]
Numbers = NDArray[np.signedinteger[Any]]

#: The page on which a layout is made, with its corner at 0, 0.
WIDTH, HEIGHT = 1.6, 1.0
GOLDEN_ANGLE = pi * (3 - sqrt(5))
#: Up to this many sit in a ring, where no tie between two passes through a third.
LARGEST_RING = 7
#: The room between two tables, in seats.
AISLE = 1.25
#: In a crowd, bands run in the aisles.
WIDE_AISLE = 1.8
#: In a crowd, one who sits alone needs this much less room than a table does.
LONER_SQUEEZE = 0.25
#: How a link draws two together, beside a feeling of 100 both ways, which is 1.
LINK_PULL, HOME_PULL = 0.3, 8
#: A group's members sit this much closer than others, which leaves room for its outline.
HUDDLE = 0.9
#: With more actors than this, names need all of the page, its corners too.
ROOMY = 14
#: The width over the height at which a crowded page is shown.
CROWDED_SHAPE = 1.15


def lay_out(web: Web) -> dict[str, Point]:
    """A place on the page for every actor."""
    names = list(web.actors)
    if not names:
        return {}
    index = {name: number for number, name in enumerate(names)}
    feelings = _feelings(web, index)
    tied = web.attached()
    tables = [
        sorted(index[name] for name in camp) for camp in camps_of(web, find_blocs(web)) if camp
    ]
    homes = np.arange(len(names))
    for member, group in homes_of(web).items():
        homes[index[member]] = index[group]
    seated = {actor for table in tables for actor in table}
    tables += [[index[name]] for name in names if name in tied and index[name] not in seated]
    untied = [index[name] for name in names if name not in tied]
    points = np.zeros((len(names), 2))
    if not tables:
        points = _fit(_seats(len(names)), 0)
    else:
        columns = max(6, round(1.3 * sqrt(len(names))))
        rows = ceil(len(untied) / columns)
        floor = min(0.7, rows / (rows + sqrt(len(tied)) + 2)) * HEIGHT
        inside = sorted(actor for table in tables for actor in table)
        points[inside] = _fit(_seat_tables(feelings, tables, homes)[inside], floor)
        points[untied] = _bench(len(untied), columns, floor)
    return {name: _point(point) for name, point in zip(names, points, strict=True)}


def make_room(web: Web, taken: Mapping[str, Point]) -> dict[str, Point]:
    """Places for the actors who have none: free spots, near friends and away from enemies."""
    if taken.keys() >= web.actors.keys():
        return {}
    names = list(web.actors)
    index = {name: number for number, name in enumerate(names)}
    feelings = _feelings(web, index)
    for member, group in homes_of(web).items():
        feelings[index[member], index[group]] = feelings[index[group], index[member]] = HOME_PULL
    placed = np.array([name in taken for name in names])
    points = np.array([taken.get(name, (0.0, 0.0)) for name in names])
    spots = _spots(len(names))
    room = elbow_room(len(names))
    clearance = cdist(spots, points[placed]).min(axis=1, initial=WIDTH)
    while not placed.all():
        newcomer = int(np.where(placed, -1, np.abs(feelings[:, placed]).sum(axis=1)).argmax())
        known = np.flatnonzero(placed & (feelings[newcomer] != 0))
        pull = feelings[newcomer, known]
        pull = np.where(pull > 0, pull, pull / 4)
        if known.size:
            cost = cdist(spots, points[known]) @ pull / np.abs(pull).sum()
        else:
            cost = spots[:, 1] / 4 - clearance
        best = (cost + 8 * np.maximum(0, 1 - clearance / room)).argmin()
        points[newcomer], placed[newcomer] = spots[best], True
        clearance = np.minimum(clearance, np.linalg.norm(spots - spots[best], axis=1))
    return {name: _point(points[index[name]]) for name in names if name not in taken}


def elbow_room(actors: int) -> float:
    return 0.62 * sqrt(WIDTH * HEIGHT / (actors + 4))


def _point(point: Array) -> Point:
    return round(float(point[0]), 4), round(float(point[1]), 4)


def _feelings(web: Web, index: Mapping[str, int]) -> Array:
    feelings = np.zeros((len(index), len(index)))
    for (first, second), mean in web.bonds().items():
        # A neutral tie is still drawn, so it draws the two a little together.
        feelings[index[first], index[second]] = mean / 100 or 1e-3
    for link in web.links:
        feelings[index[link.source], index[link.target]] += LINK_PULL
    return feelings + feelings.T


def _seat_tables(feelings: Array, tables: list[list[int]], homes: Numbers) -> Array:
    seats = [_seats(len(table), head=len(set(homes[table])) < len(table)) for table in tables]
    radii = np.array([np.linalg.norm(own, axis=1).max() for own in seats])
    belongs = np.zeros((len(tables), len(feelings)))
    for number, table in enumerate(tables):
        belongs[number, table] = 1
    if belongs.sum() > ROOMY:
        radii += np.where(
            radii, (WIDE_AISLE - AISLE) / 2 * np.clip(radii / 2, 0, 3), -LONER_SQUEEZE
        )
    centres = _place_tables(
        belongs @ feelings @ belongs.T, belongs @ abs(feelings) @ belongs.T, radii
    )
    if belongs.sum() > ROOMY and len(tables) > 2:
        centres = _pack(centres, radii)
    points = belongs.T @ centres
    for table, own, centre in zip(tables, seats, centres, strict=True):
        if len(table) > 1:
            taken = _take_seats(feelings, table, own, points - centre)
            points[table] = centre + _gather(taken, homes[table], np.array(table))
    return points


def _seats(count: int, head: bool = False) -> Array:
    """Evenly spread points about one apart: a ring for a few, a sunflower's spiral for more.

    With `head`, a ring has a seat in its middle, for a group.
    """
    order = np.arange(count)
    if count == 1:
        return np.zeros((1, 2))
    if head and 3 < count <= LARGEST_RING + 1:
        return _polar(2 * pi * order / (count - 1) + 0.9, 1.15 * (order > 0))
    if count <= LARGEST_RING:
        return _polar(2 * pi * order / count + 0.9, 0.56 / np.sin(pi / count))
    return _polar(GOLDEN_ANGLE * order, 0.6 * np.sqrt(order + 0.5))


def _polar(angles: ArrayLike, radii: ArrayLike) -> Array:
    return np.column_stack([np.multiply(radii, wave(angles)) for wave in (np.cos, np.sin)])


def _place_tables(net: Array, total: Array, radii: Array) -> Array:
    touching = radii[:, None] + radii[None, :] + AISLE
    warmth = net / np.maximum(total, 1)
    wanted = touching + np.where(warmth < 0, -warmth * 0.9 + 0.2, 0.2 - warmth * 0.2)
    apart = shortest_path(np.where(total > 0, wanted, 0), directed=False)
    # Strangers need only keep their distance, or a sparse web would be all empty space.
    apart = np.minimum(apart, touching + 0.8 * np.sqrt((radii**2 + 1).sum()))
    np.fill_diagonal(apart, 0)
    centres = _level(_embed(apart))
    # The page is wider than it is tall, and stretches whatever is put on it by about this much.
    spread = np.ptp(np.vstack([centres + radii[:, None], centres - radii[:, None]]), axis=0)
    squeeze = np.clip((spread[0] + 1) / (spread[1] + 1) / CROWDED_SHAPE, 1, 1.6)
    return _push_apart(centres * [1 / sqrt(squeeze), sqrt(squeeze)], touching)


def _pack(centres: Array, radii: Array) -> Array:
    """Turn the tables to suit the page, then draw the walls in until the tables touch."""
    touching, shape = radii[:, None] + radii + AISLE, np.array([CROWDED_SHAPE, 1])

    def corners(points: Array) -> tuple[Array, Array]:
        return (points - radii[:, None]).min(axis=0), (points + radii[:, None]).max(axis=0)

    def size(points: Array) -> float:
        low, high = corners(points)
        return round(float(((high - low) / shape).max()), 6)

    points = min((_turned(centres, angle) for angle in np.arange(12) * pi / 12), key=size)
    # A small table gives way to a large one, and so finds a gap instead of wedging two apart.
    bulk = (radii + AISLE / 2) ** 2
    yields = bulk / (bulk[:, None] + bulk)
    itself = np.diag(touching.diagonal()) + 1e-9
    best = points = points - np.mean(corners(points), axis=0)
    for walls in size(points) * np.linspace(1, 0.5, 25):
        reach = np.maximum(shape * walls / 2 - radii[:, None], 0)
        for _ in range(20):
            overlap = np.maximum(touching / (cdist(points, points) + itself) - 1, 0) * yields
            points = points + overlap.sum(axis=1)[:, None] * points - overlap @ points
            points = points.clip(-reach, reach)
        worst = (touching - cdist(points, points) - itself).max()
        if worst > AISLE:
            break
        best = points if worst < AISLE / 4 else best
    return np.asarray(best)


def _take_seats(feelings: Array, table: list[int], seats: Array, others: Array) -> Array:
    """Seat friends side by side, with each turned toward those they know at other tables."""
    own = feelings[np.ix_(table, table)]
    hops = shortest_path(np.where(own > 0, 1.5 - own.clip(max=2) / 2, 0), directed=False)
    # A member may sit with their group and yet be friends with nobody at its table.
    hops = np.minimum(hops, hops[np.isfinite(hops)].max() + 1)
    wishes = _embed(np.where(own < 0, hops + 1, hops))
    outside = np.abs(feelings[table]) + np.maximum(feelings[table], 0)
    outside[:, table] = 0
    toward = outside @ (others / (np.linalg.norm(others, axis=1, keepdims=True) + 1e-9))
    left, _, right = np.linalg.svd(wishes.T @ toward + 1e-6 * np.eye(2))
    wishes = wishes @ left @ right
    _, chosen = linear_sum_assignment(cdist(wishes, seats, "sqeuclidean").round(9))
    return np.asarray(seats[chosen])


def _gather(seats: Array, homes: Numbers, actors: Numbers) -> Array:
    """Swap seats until each group's members sit in one patch, with the group in its middle."""
    together = homes[:, None] == homes
    sizes = together.sum(axis=1, keepdims=True)
    if sizes.max() == 1:
        return seats
    weights = np.where(sizes > 1, 4, 1) * np.where((homes == actors)[:, None] & (sizes > 1), 1.2, 1)
    for _ in range(6):
        costs = weights * cdist(together @ seats / sizes, seats, "sqeuclidean")
        seats = seats[linear_sum_assignment(costs.round(9))[1]]
    return np.asarray(HUDDLE * seats + (1 - HUDDLE) * (together @ seats) / sizes)


def _embed(apart: Array) -> Array:
    """Points whose distances are close to `apart`, by stress majorization."""
    count = len(apart)
    if count < 2:
        return np.zeros((count, 2))
    weights = 1 / np.where(apart > 0, apart, np.inf) ** 2
    solve = np.linalg.inv(np.diag(weights.sum(axis=1)) - weights + 1 / count)
    pulls = weights * apart
    best, least = np.zeros((count, 2)), np.inf
    for points in _starts(apart):
        for _ in range(40):
            ratios = pulls / (cdist(points, points) + 1e-9)
            points = solve @ (ratios.sum(axis=1)[:, None] * points - ratios @ points)
        stress = float((weights * (cdist(points, points) - apart) ** 2).sum())
        if stress < least - 1e-6:
            best, least = points, stress
    return best


def _starts(apart: Array) -> list[Array]:
    """Distances from far-flung landmarks give the rough shape; a spiral parts equal rows."""
    order = np.arange(len(apart))
    first = apart.sum(axis=1).argmax()
    second = apart[first].argmax()
    third = np.minimum(apart[first], apart[second]).argmax()
    rough = np.column_stack([apart[first] - apart[second], apart[third] - apart[third].mean()])
    turns = range(1, 5 if 3 < len(apart) <= 30 else 2)
    angles = [GOLDEN_ANGLE * turn * order for turn in turns]
    spirals = [np.column_stack([np.cos(angle), np.sin(angle)]) for angle in angles]
    return [rough + spirals[0] / 5, *spirals[1:]]


def _level(points: Array) -> Array:
    """Turn points so that their long axis lies across the page."""
    x, y = (points - points.mean(axis=0)).T
    angle = np.arctan2(round(2 * x @ y, 6), round(x @ x - y @ y, 6)) / 2
    return _turned(np.column_stack([x, y]), angle)


def _turned(points: Array, angle: float) -> Array:
    (x, y), cos, sin = points.T, np.cos(angle), np.sin(angle)
    return np.column_stack([x * cos + y * sin, y * cos - x * sin])


def _push_apart(points: Array, least: Array) -> Array:
    for _ in range(60):
        distances = cdist(points, points) + np.diag(np.full(len(points), np.inf))
        overlap = np.maximum(least / (distances + 1e-9) - 1, 0)
        if overlap.max() < 0.02:
            break
        points = points + 0.4 * (overlap.sum(axis=1)[:, None] * points - overlap @ points)
    return points


def _fit(points: Array, floor: float) -> Array:
    """Stretch points over the page above `floor`, though never into a caricature."""
    low, extent = points.min(axis=0), np.ptp(points, axis=0)
    room = np.array([WIDTH, HEIGHT - floor])
    scale = room / np.maximum(extent, 1.5)
    scale = np.minimum(scale, scale[::-1] * [2.0, 1.6])
    return np.asarray((points - low - extent / 2) * scale + room / 2 + [0, floor])


def _bench(count: int, columns: int, top: float) -> Array:
    """Rows along the foot of the page, for those who have no tie."""
    row, column = np.divmod(np.arange(count), columns)
    in_row = np.minimum(count - row * columns, columns)
    rows = ceil(count / columns) or 1
    x = WIDTH / 2 + (column - (in_row - 1) / 2) * WIDTH / columns
    return np.column_stack([x, (rows - 1 - row) * top / (rows + 0.3)])


def _spots(actors: int) -> Array:
    """Candidate places all over the page, in no rows, so that newcomers do not line up."""
    order = np.arange(1, 600 + 4 * actors)
    return np.column_stack([order * 0.7548776662 % 1 * WIDTH, order * 0.5698402910 % 1 * HEIGHT])
