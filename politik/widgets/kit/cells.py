"""Controls and marks for the cells of a `Board`'s table. A label is for screen readers."""

from collections.abc import Mapping

from markupsafe import Markup


def select(action: str, key: str, label: str, options: Mapping[str, str], chosen: str) -> Markup:
    """`options` are values, each with its words."""
    option = Markup('<option value="{}"{}>{}</option>')
    return Markup('<select data-action="{}" data-key="{}" aria-label="{}">{}</select>').format(
        action,
        key,
        label,
        Markup("").join(
            option.format(value, " selected" if value == chosen else "", words)
            for value, words in options.items()
        ),
    )


def box(action: str, key: str, label: str, value: object, width: str = "100%") -> Markup:
    return Markup(
        '<input data-action="{}" data-key="{}" aria-label="{}" value="{}" style="width: {}">'
    ).format(action, key, label, value, width)


def tick(action: str, key: str, label: str, ticked: bool) -> Markup:
    return Markup(
        '<input type="checkbox" data-action="{}" data-key="{}" aria-label="{}"{}>'
    ).format(action, key, label, " checked" if ticked else "")


def press(action: str, key: str, label: str, words: str) -> Markup:
    return Markup('<button data-action="{}" data-key="{}" aria-label="{}">{}</button>').format(
        action, key, label, words
    )


def tag(words: str, tone: str = "") -> Markup:
    """`tone` is "", "good", "bad" or "gold"."""
    return Markup('<span class="pk-tag pk-{}">{}</span>').format(tone, words)


def soft(words: str) -> Markup:
    return Markup('<span class="pk-soft">{}</span>').format(words)


def together(*parts: str) -> Markup:
    return Markup(" ").join(filter(None, parts))


def gauge(fill: float, words: str, label: str) -> Markup:
    """A bar from the middle, which is full at 1 on the right and at -1 on the left."""
    fill = max(-1.0, min(1.0, fill))
    return Markup(
        '<span class="pk-gauge" role="img" title="{0}" aria-label="{0}"><span class="pk-bar">'
        '<span class="pk-{1}" style="margin-left: {2:.0f}%; width: {3:.0f}%"></span></span>'
        "{4}</span>"
    ).format(label, "down" if fill < 0 else "up", 50 + 50 * min(fill, 0), 50 * abs(fill), words)
