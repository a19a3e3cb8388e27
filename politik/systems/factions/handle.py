"""The Faction Game, as a GM plays it."""

from collections.abc import Sequence

from politik.campaign.methods import method
from .records import FactionRecords
from .rules import aftermath, agendas, allocation, death, editing, founding, news, timelines
from .rules.system import FACTIONS

Texts = str | Sequence[str]
Steps = Sequence[str | tuple[str, int]]


class FactionGame(FactionRecords):
    """The Faction Game: each week, Factions spend Power on their own Agendas and on others'.

    In `rolls`, a Faction's faces are its Agenda's d20, then the d20 against it. A 20 is followed
    by the face that it explodes into.
    """

    _system = FACTIONS

    # Factions

    add_faction = method(founding.add_faction)
    edit = method(editing.edit)
    roll_cast = method(founding.roll_cast)
    change_traits = method(editing.change_traits)
    split = method(death.split)
    revive = method(death.revive)

    # Agendas

    set_agenda = method(agendas.set_agenda)
    roll_agendas = method(agendas.roll_agendas)
    abandon = method(agendas.abandon)
    remove_agenda = abandon
    reveal_agenda = method(agendas.reveal_agenda)
    explain = method(aftermath.explain)

    # Power

    allocate = method(allocation.allocate)
    clear_allocation = method(allocation.clear_allocation)
    remove_allocation = clear_allocation

    # News of the Week

    add_news = method(news.add_news)
    edit_news = method(news.edit_news)
    remove_news = method(news.remove_news)
    reveal_news = method(news.reveal_news)

    # Timelines

    add_timeline = method(timelines.add_timeline, figures=())
    edit_timeline = method(timelines.edit_timeline)
    delay_timeline = method(timelines.delay_timeline)
    stop_timeline = method(timelines.stop_timeline)
    remove_timeline = method(timelines.remove_timeline)
    reveal_timeline = method(timelines.reveal_timeline)
    rename_timeline = method(timelines.rename_timeline)
