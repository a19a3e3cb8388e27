"""Links, drawn unlike feelings: an outline round a group and its members, or a double line."""

from collections import defaultdict

import numpy as np

from politik.core.links import IS, KIN_OF, MEMBER_OF, Link
from politik.core.names import counted
from politik.plots.theme import label, translucent
from politik.plots.web.curves import arrowheads, curves_between, line_trace
from politik.plots.web.page import Page, Trace, key_entry
from politik.plots.web.shading import area_trace, island_of
from politik.plots.web.strokes import SECRET_MARK
from politik.web.groups import households_of
from politik.web.layout import Array
from politik.web.web import Pair, Web

LINK = "#968b78"
KEY = "Link"
#: A member this many seats from their group is no longer beside it.
FARTHEST_SEAT = 3.2
#: A folded group's line may stand for a link of each member. It spells out so many.
MOST_WRITTEN, MOST_LISTED = 2, 12


class Links:
    def __init__(self, web: Web, page: Page, chosen: list[str]) -> None:
        self.web, self.page = web, page
        self.outlines: list[Array] = []
        enclosed: set[Pair] = set()
        for group, members in households_of(web).items():
            if beside := self._beside(group, members):
                self.outlines.append(island_of(page, [group, *beside], self._shore).outline)
                enclosed.update((member, group) for member in beside)
        pairs = defaultdict(list)
        for pair, link in web.every_link():
            said = link.words == MEMBER_OF and (link.source, link.target) in enclosed
            if not said or link.secret or link.source in chosen:
                pairs[pair].append(link)
        #: The links that need a line, by pair.
        self.pairs: dict[Pair, list[Link]] = dict(pairs)
        self.lit = [len(set(pair) & set(chosen)) >= min(len(chosen), 2) for pair in pairs]
        # A tie takes the straight way or bends to its right, so a link bends further.
        bends = [
            2 if pair in web.ties or pair[::-1] in web.ties else int(pair[::-1] in pairs)
            for pair in pairs
        ]
        self.curves = curves_between(page, list(pairs), bends)
        self.middles = self.curves[:, self.curves.shape[1] // 2].copy()
        self.secret = [any(link.secret for link in own) for own in pairs.values()]

    @property
    def _shore(self) -> float:
        return float(np.clip(self.page.spacing * 0.1, 3, 9))

    def _beside(self, group: str, members: list[str]) -> list[str]:
        """The members whom one outline can take in with their group, and no outsider with them."""
        page = self.page
        outsiders = np.delete(page.pixels, [page.index[name] for name in (group, *members)], axis=0)
        gaps = np.linalg.norm(page.pixels - page.pixels[page.index[group]], axis=1)
        reach = page.spacing * max(FARTHEST_SEAT, len(members) ** 0.5)
        near = [name for name in members if gaps[page.index[name]] < reach]
        near.sort(key=lambda name: gaps[page.index[name]])
        while near and (island_of(page, [group, *near], 0).depth(outsiders) > 0).any():
            near.pop()
        return near

    def words(self) -> dict[int, str]:
        """What to write on each line that stands out."""
        return {
            number: _caption(pair, own)
            for number, (pair, own) in enumerate(self.pairs.items())
            if self.lit[number]
        }

    def areas(self) -> list[Trace]:
        if not self.outlines:
            return []
        line = {"color": LINK, "width": 1.2}
        area = area_trace(self.page, self.outlines, translucent(LINK, 0.13), line)
        return [area | {"name": "groups", "legendgroup": KEY}]

    def traces(self) -> list[Trace]:
        page, pairs, traces = self.page, list(self.pairs), []
        for lit in sorted(set(self.lit)):
            curves = self.curves[np.array(self.lit) == lit]
            along = np.gradient(curves, axis=1)
            aside = along[..., ::-1] * [1, -1] / (np.linalg.norm(along, axis=2)[..., None] + 1e-9)
            line = {"color": translucent(LINK, 0.95 if lit else 0.2), "width": 1}
            rails = [*(curves + 1.5 * aside), *(curves - 1.5 * aside)]
            traces.append(line_trace(page, rails, KEY, line))
        shown = [number for number, lit in enumerate(self.lit) if lit]
        if directed := [n for n in shown if self._directed(pairs[n])]:
            traces.append(arrowheads(page, self.curves[directed], KEY, LINK, 9))
        if secret := [number for number in shown if self.secret[number]]:
            marks = {"mode": "markers", "marker": SECRET_MARK, "legendgroup": "Secret"}
            traces.append(page.xy(self.middles[secret]) | marks)
        if shown:
            hover = {
                "name": "links",
                "mode": "none",
                "hovertext": [_hover_text(self.pairs[pairs[number]]) for number in shown],
                "hoverinfo": "text",
                "customdata": [list(pairs[number]) for number in shown],
            }
            traces.append(page.xy(self.middles[shown]) | hover)
        if self.web.every_link():
            traces.append(key_entry(KEY, KEY, line={"color": LINK, "width": 1.5}))
        return traces

    def _directed(self, pair: Pair) -> bool:
        return any(link.words not in (IS, KIN_OF) for link in self.pairs[pair])


def _caption(pair: Pair, links: list[Link]) -> str:
    """A member who is folded away is named, or the group itself would seem to owe or serve."""
    if len(links) > MOST_WRITTEN:
        return counted(len(links), "link")
    return ", ".join(
        f"{it.source} " * (it.source not in pair)
        + it.words
        + f" {it.target}" * (it.target not in pair)
        for it in links
    )


def _hover_text(links: list[Link]) -> str:
    more = [f"and {len(links) - MOST_LISTED} more"] * (len(links) > MOST_LISTED)
    return "<br>".join([*map(link_text, links[:MOST_LISTED]), *more])


def link_text(link: Link) -> str:
    return label(link.sentence(link.source, link.target) + " Secret." * link.secret)
