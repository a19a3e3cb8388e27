"""An import's guesses, group by group: to read in a cell, and to change on screen."""

from markupsafe import Markup

from politik.display.html import render
from politik.files.importers.guesses import Guess, Guesses
from politik.files.importers.meanings import label_of

MOST_OPEN, MOST_GUESSES = 12, 150


def guesses_html(guesses: Guesses, controls: bool) -> Markup:
    topics = guesses.by_topic()
    return render(
        "import_guesses.html",
        topics={title: every[:MOST_GUESSES] for title, every in topics.items()},
        counts={title: len(every) for title, every in topics.items()},
        options=_options,
        controls=controls,
        most_open=MOST_OPEN,
    )


def _options(guess: Guess) -> dict[str, str]:
    unlisted = (it for it in (guess.guessed, guess.taken) if it not in guess.options)
    return {it: label_of(it) for it in unlisted} | guess.options
