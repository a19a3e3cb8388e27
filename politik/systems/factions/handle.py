"""The Faction Game, as a GM plays it."""

from collections.abc import Mapping, Sequence
from typing import Literal

from politik.core.typed_dice import Rolls
from politik.display.reports import Report
from politik.systems.factions.records import FactionRecords
from politik.systems.factions.rules.system import FACTIONS

Texts = str | Sequence[str]
Steps = Sequence[str | tuple[str, int]]


class FactionGame(FactionRecords):
    """The Faction Game: each week, Factions spend Power on their own Agendas and on others'.

    In `rolls`, a Faction's faces are its Agenda's d20, then the d20 against it. A 20 is followed
    by the face that it explodes into.
    """

    _system = FACTIONS

    # Factions

    def add_faction(
        self,
        name: str,
        power: int | None = None,
        divine: bool = False,
        theme: str = "",
        motivation: str = "",
        traits: Texts = (),
        place: str = "",
        rolls: Rolls = None,
        again: bool = False,
    ) -> Report:
        """Add a Faction. Without `power` it is rolled. Its news turns up at its `place`."""
        return self._run(
            "add_faction",
            rolls,
            again,
            name=name,
            power=power,
            divine=divine,
            theme=theme,
            motivation=motivation,
            traits=traits,
            place=place,
        )

    def roll_cast(self, count: int = 5, rolls: Rolls = None, again: bool = False) -> Report:
        """Add Factions with rolled Power, and invented names, Traits, Agendas and ties."""
        return self._run("roll_cast", rolls, again, count=count)

    def change_traits(
        self, faction: str, gain: Texts = (), lose: Texts = (), reason: str = ""
    ) -> Report:
        """Record how the players' persuasion, or a Confrontation, changed a Faction's Traits."""
        return self._run("change_traits", faction=faction, gain=gain, lose=lose, reason=reason)

    def split(
        self, faction: str, into: Sequence[str] | Mapping[str, int], reason: str = ""
    ) -> Report:
        """Split a Faction, living or destroyed, into a list of names or a dict of their Power."""
        return self._run("split", faction=faction, into=into, reason=reason)

    def revive(self, faction: str, power: int = 1, reason: str = "") -> Report:
        """Bring back a faded god, or any Faction that is out of play."""
        return self._run("revive", faction=faction, power=power, reason=reason)

    # Agendas

    def set_agenda(
        self,
        faction: str,
        objective: str | None = None,
        obstacle: str | None = None,
        scheme: str | None = None,
        status_quo: str | None = None,
        builds_on: bool | int | None = None,
        responds_to: str | tuple[str, int] | Literal[False] | None = None,
        reword: bool = False,
        reason: str = "",
    ) -> Report:
        """Set or modify an Agenda: it wants `objective`, however `obstacle`, therefore `scheme`.

        Parts left out stay as they are. A new objective abandons the old one and costs Power,
        unless you only `reword` it. `status_quo` is what will be true if it succeeds.
        `builds_on` is True for the Faction's last Agenda, or a number from `agendas()`.
        `responds_to` is another Faction, for its latest Agenda, or a name and a number.
        False takes either link back.
        """
        return self._run(
            "set_agenda",
            faction=faction,
            objective=objective,
            obstacle=obstacle,
            scheme=scheme,
            status_quo=status_quo,
            builds_on=builds_on,
            responds_to=responds_to,
            reword=reword,
            reason=reason,
        )

    def roll_agendas(self, faction: str | None = None) -> Report:
        """Invent an Agenda for each mortal Faction that has none, or for the one named."""
        return self._run("roll_agendas", faction=faction)

    def abandon(self, faction: str, reason: str = "") -> Report:
        """Give up an Agenda. It costs the Faction 1 Power, and each of that turn's helpers 1."""
        return self._run("abandon", faction=faction, reason=reason)

    def reveal_agenda(self, faction: str, secret: bool = False) -> Report:
        """Let the players know a Faction's Agenda and how it fares. `secret=True` hides it."""
        return self._run("reveal_agenda", faction=faction, secret=secret)

    def explain(
        self,
        faction: str,
        why: str | None = None,
        fallout: str | None = None,
        status_quo: str | None = None,
        number: int | None = None,
    ) -> Report:
        """Tell the story of a Faction's last roll, or of its Agenda with this `number`.

        The fallout becomes the text of that roll's news, unless you have edited the news.
        """
        return self._run(
            "explain",
            faction=faction,
            why=why,
            fallout=fallout,
            status_quo=status_quo,
            number=number,
        )

    # Power

    def allocate(
        self,
        faction: str,
        own: int = 0,
        help: Mapping[str, int] | None = None,
        hinder: Mapping[str, int] | None = None,
        keep: bool = False,
        reason: str = "",
    ) -> Report:
        """Distribute a Faction's Power for the coming turn, or with `keep` for every turn.

        `help` and `hinder` give points by Faction. Allocate for `pk.PARTY` when the players
        help or hinder. A Faction that you leave unallocated follows the house rule `allocation`.
        """
        return self._run(
            "allocate", faction=faction, own=own, help=help, hinder=hinder, keep=keep, reason=reason
        )

    def clear_allocation(self, faction: str) -> Report:
        """Withdraw an allocation, which leaves that Faction to the policy again."""
        return self._run("clear_allocation", faction=faction)

    # News of the Week

    def add_news(
        self,
        text: str,
        place: str = "",
        faction: str | None = None,
        seen: bool = False,
        again: bool = False,
    ) -> Report:
        """Put news of your own on the board: a changed room, an NPC's act, a wandering monster."""
        return self._run(
            "add_news", again=again, text=text, place=place, faction=faction, seen=seen
        )

    def edit_news(
        self,
        number: int,
        text: str | None = None,
        place: str | None = None,
        seen: bool | None = None,
    ) -> Report:
        """Rewrite or move an item of `news()`. With `seen=True` the players learn its text."""
        return self._run("edit_news", number=number, text=text, place=place, seen=seen)

    def remove_news(self, number: int) -> Report:
        """Take an item off the board."""
        return self._run("remove_news", number=number)

    # Timelines

    def add_timeline(
        self,
        title: str,
        steps: Steps,
        doom: str,
        stakes: str = "",
        figures: Texts = (),
        secret: bool = True,
        again: bool = False,
    ) -> Report:
        """Start a Timeline. Each Step is a text, or a text and the turns that it takes.

        The Doom falls with the last Step. Key `figures` who are new join the campaign's cast.
        """
        return self._run(
            "add_timeline",
            again=again,
            title=title,
            steps=steps,
            doom=doom,
            stakes=stakes,
            figures=figures,
            secret=secret,
        )

    def edit_timeline(
        self,
        title: str,
        new_title: str | None = None,
        steps: Steps | None = None,
        doom: str | None = None,
        stakes: str | None = None,
        figures: Texts | None = None,
        secret: bool | None = None,
    ) -> Report:
        """Change a Timeline. `steps` lists them all, past ones too. `secret=False` reveals it."""
        return self._run(
            "edit_timeline",
            title=title,
            new_title=new_title,
            steps=steps,
            doom=doom,
            stakes=stakes,
            figures=figures,
            secret=secret,
        )

    def delay_timeline(self, title: str, turns: int = 1, reason: str = "") -> Report:
        """The players put off a Timeline's next Step, and so all that follows it."""
        return self._run("delay_timeline", title=title, turns=turns, reason=reason)

    def stop_timeline(self, title: str, reason: str = "") -> Report:
        """The players stop a Timeline, and avert its Doom."""
        return self._run("stop_timeline", title=title, reason=reason)

    def remove_timeline(self, title: str) -> Report:
        """Take a Timeline out of the game. The journal keeps what it did."""
        return self._run("remove_timeline", title=title)
