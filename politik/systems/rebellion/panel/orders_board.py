"""The coming month's orders, with the odds that follow from them."""

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.arguments import checked
from politik.core.declarations import Row
from politik.core.errors import PolitikError
from politik.display.html import percent, table_html
from politik.display.reports import Report
from politik.widgets.kit import Board, ScreenContext, cells, present
from ..handle import Rebellion
from ..rules import listings
from ..rules.odds import month_odds, success_chance
from ..rules.orders import takeable
from ..rules.state import Affiliation, Order, War
from ..rules.tables import REST, RESTRUCTURING, RESTRUCTURING_COST, SPECIAL_ORDERS

#: With more affiliations the odds would slow each order down, so only the Odds tab has them.
MOST_WITH_LIVE_ODDS = 40


class OrdersBoard(Board):
    def __init__(self, context: ScreenContext, handle: Rebellion) -> None:
        self._handle = handle
        actions = {
            "power": self._order,
            "target": self._aim,
            "drop": lambda name, power: self._change(name, drop=power),
            "take": lambda name, power: self._change(name, take=power),
            "adjust": self._adjust,
        }
        super().__init__(context, self._html, actions, things=read(handle).members)

    @property
    def _war(self) -> War:
        war = read(self._handle).state
        return war

    def _name(self, actor: str) -> str:
        return read(self._handle).world.name_of(actor)

    def _html(self) -> Markup:
        war = self._war
        active = war.active()
        rows = [self._line(actor) for actor in active]
        if len(active) <= MOST_WITH_LIVE_ODDS:
            odds = month_odds(war, read(self._handle).world)
            for row, affiliation, chances in zip(rows, active.values(), odds, strict=True):
                row |= _odds(affiliation, chances)
        return table_html(rows, "No affiliation is in play.")

    def _line(self, actor: str) -> Row:
        affiliation, name = self._war.affiliations[actor], self._name(actor)
        modifier, entered = affiliation.modifier, affiliation.adjustment
        mark = cells.tag(f"check {modifier:+d}", "good" if modifier > 0 else "bad")
        return {
            "affiliation": cells.together(name, mark if modifier else ""),
            "order": self._controls(actor),
            "extra_capital": cells.box(
                "adjust",
                actor,
                f"Extra capital for {name}",
                f"{entered:+d}" if entered else "",
                "56px",
            ),
        }

    def _controls(self, actor: str) -> Markup:
        war, name = self._war, self._name(actor)
        affiliation = war.affiliations[actor]
        if affiliation.consolidating:
            effect = f"Its scale changed, so its capital becomes {affiliation.scale}."
            return cells.together(cells.tag("Consolidation", "gold"), cells.soft(effect))
        given, others = affiliation.order, takeable(war, affiliation)
        words = [*affiliation.powers, *([RESTRUCTURING] if others else []), REST]
        options = {"": "The policy chooses", **{word: word.capitalize() for word in words}}
        power = cells.select(
            "power", actor, f"Order for {name}", options, given.power if given else ""
        )
        if given is None or given.power == REST:
            return power
        if given.drop and given.take:
            return cells.together(
                power,
                "giving up",
                cells.select(
                    "drop", actor, f"{name} drops", _plain(affiliation.powers), given.drop
                ),
                "for",
                cells.select("take", actor, f"{name} takes", _plain(others), given.take),
                cells.soft(f"Costs {RESTRUCTURING_COST}."),
            )
        effect = cells.soft(listings.power_text(war.rules.powers[given.power]))
        return cells.together(power, self._targets(actor, given)) + Markup("<br>") + effect

    def _targets(self, actor: str, given: Order) -> Markup:
        war = self._war
        aim = war.rules.powers[given.power].aim
        if aim == "self":
            return Markup("")
        options = {"": "whomever the policy picks"}
        for other in war.active():
            if other != actor:
                chance = percent(success_chance(war, actor, Order(given.power, other)))
                options[other] = f"{self._name(other)} ({chance})"
        return cells.together(
            "against" if aim == "rival" else "for",
            cells.select(
                "target", actor, f"Target of {self._name(actor)}", options, given.target or ""
            ),
        )

    def _named(self, name: str) -> Affiliation:
        return self._war.affiliations[read(self._handle).world.find(name)]

    def _order(self, name: str, power: str) -> Report:
        if not power:
            return self._handle.cancel_order(name)
        if power == RESTRUCTURING:
            affiliation = self._named(name)
            take = next(iter(takeable(self._war, affiliation)), None)
            return self._handle.order(name, power, None, affiliation.powers[0], take)
        return self._handle.order(name, power)

    def _aim(self, name: str, target: str) -> Report:
        aimed = present(read(self._handle).members(), target) if target else None
        return self._change(name, target=aimed)

    def _change(self, name: str, **changes: str | None) -> Report:
        if (given := self._named(name).order) is None:
            raise PolitikError(f"{name} no longer has that order, so nothing was done.")
        details = {"drop": given.drop, "take": given.take} | changes
        return self._handle.order(name, given.power, **details)

    def _adjust(self, name: str, typed: str) -> Report:
        capital = checked("Extra capital", int, typed.strip().replace("−", "-") or 0)
        return self._handle.adjust(name, capital)


def _odds(affiliation: Affiliation, chances: Row) -> Row:
    given = affiliation.order
    checks = not (affiliation.consolidating or (given and given.power in SPECIAL_ORDERS))
    return {
        "succeeds": percent(chances["success"]) if checks else "",
        "grows": percent(chances["grows"]),
        "shrinks": percent(chances["shrinks"]),
    }


def _plain(words: tuple[str, ...] | list[str]) -> dict[str, str]:
    return {word: word for word in words}
