"""Who holds how much, and how near each is to growing or shrinking."""

from fractions import Fraction

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.names import listed
from politik.display.html import percent, table_html
from politik.widgets.kit import cells
from ..handle import Rebellion
from ..plots import side_colours
from ..rules import listings
from ..rules.state import Affiliation, War
from ..rules.tables import CHECKS


def sides_html(handle: Rebellion) -> Markup:
    """Each side's share of control in a line, and who has won."""
    war = read(handle).state
    total, colours = sum(each.scale for each in war.affiliations.values()), side_colours(war)
    shares = []
    for side in war.sides().values():
        if held := sum(war.affiliations[actor].scale for actor in side):
            title = war.affiliations[side[0]].side or read(handle).world.name_of(side[0])
            shares.append(
                Markup('<span class="pk-unbroken">{} {} <b>{}</b></span>').format(
                    _swatch(colours[side[0]]), title, percent(Fraction(held, total))
                )
            )
    won = Markup('<div class="pk-note">The war is won by {}.</div>').format(listed(handle.victors))
    return (won if war.victors else Markup("")) + Markup(" &emsp; ").join(shares)


def control_html(handle: Rebellion) -> Markup:
    war = read(handle).state
    colours, control = side_colours(war), listings.control(war, read(handle).world)
    rows = [
        {
            "affiliation": cells.together(_swatch(colours[actor]), row["affiliation"]),
            "scale": each.scale,
            "capital": _capital(row["affiliation"], each),
            "to_grow": "at the top" if row["to_grow"] is None else _way(row["to_grow"], "+"),
            "to_shrink": _way(row["to_shrink"], "−"),
        }
        for (actor, each), row in zip(war.active().items(), control, strict=True)
    ]
    return table_html(rows, "No affiliation is in play.")


def roster_html(handle: Rebellion) -> Markup:
    war = read(handle).state
    rows = [
        {
            "affiliation": cells.together(
                read(handle).world.name_of(actor),
                cells.tag("outside power") if each.outside else "",
                "" if each.active else cells.tag("defeated", "bad"),
            ),
            "scale": each.scale,
            "capital": each.capital,
            "type": each.kind,
            "side": each.side,
            "powers": each.powers,
            "checks": _checks(war, each),
            "active": each.active,
        }
        for actor, each in war.affiliations.items()
    ]
    return table_html(rows, "No affiliation yet.")


def _checks(war: War, affiliation: Affiliation) -> str:
    strong = war.rules.kinds[affiliation.kind].strong_check
    weak = next(check for check in CHECKS if check != strong)
    return f"{strong} {war.bonus(affiliation, strong):+d}, else {war.bonus(affiliation, weak):+d}"


def _swatch(colour: str) -> Markup:
    return Markup('<span style="color: {}" aria-hidden="true">■</span>').format(colour)


def _way(capital: int, sign: str) -> Markup | str:
    return f"{sign}{capital}" if capital else cells.tag("due", "good" if sign == "+" else "bad")


def _capital(name: str, affiliation: Affiliation) -> Markup:
    """The bar is empty where capital equals scale, and full at none and at double."""
    capital, scale = listings.coming_capital(affiliation), affiliation.scale
    words = str(capital) if capital == affiliation.capital else f"{affiliation.capital} → {capital}"
    label = f"{name}: {capital} capital. It shrinks at 0 and grows at {2 * scale}."
    return cells.gauge(capital / scale - 1, words, label)
