"""Looking ahead from a campaign or from one of its systems: previews, forecasts and levers."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Self

from pydantic import Field

from politik.campaign.branching import Branching
from politik.campaign.handle_base import HandleBase
from politik.core.arguments import LONGEST_NAME, checked
from politik.core.contract import State, system_of
from politik.core.deferring import deferred
from politik.core.errors import PolitikError
from politik.core.typed_dice import Rolls
from politik.core.voices import either
from politik.display.reports import Report, report_of
from politik.storage.timeline import Timeline

with deferred():
    from politik.display import forecast as forecasts
    from politik.display import future as futures
    from politik.display import levers as lever_tables
    from politik.whatif import branches, forecasting, previewing, replaying
    from politik.whatif import scenario as scenarios


Count = Annotated[int, Field(ge=0, le=36_500)]
Turns = Annotated[int, Field(ge=1, title="Turns ahead")]
Settings = Mapping[str, Any] | None


class WhatIf(Branching):
    def preview(self, weeks: int = 0, days: int = 0) -> Report:
        """What `advance` would do, with the real dice, and not kept. By default, the next turn."""
        world = self._timeline.world
        due = [
            instance.due for instance in world.systems.values() if system_of(instance).on_calendar
        ]
        if not due:
            raise PolitikError(
                "No turn is on the calendar. "
                + either("A system has its own preview().", "Choose one under “System”.")
            )
        ahead = _days(weeks, days) or max(0, min(due) - world.day)
        return _preview(self._timeline, "advance", "", {"days": ahead})

    def forecast(
        self,
        weeks: int = 0,
        days: int = 0,
        runs: int | None = None,
        workers: int = 1,
        policy: Settings = None,
        rules: Settings = None,
        seed: int = 0,
        everyone: bool = False,
        progress: bool | Callable[[int, int], object] = True,
    ) -> forecasts.Forecast:
        """Many futures of every system on the calendar, as `advance` would play them.

        The arguments are those of a system's `forecast`. `rules` goes by system, as in
        `{"court": {"target": 8}}`, and `policy` may.
        """
        origin, scenario = self._scenario(weeks, days, policy, rules, seed)
        return forecasts.Forecast(
            forecasting.forecast(origin, scenario, runs, everyone, workers, progress)
        )

    def levers(
        self,
        outcome: futures.Question,
        actor: str | None = None,
        weeks: int = 0,
        days: int = 0,
        runs: int | None = None,
        workers: int = 1,
        moves: str | list[str] | None = None,
        policy: Settings = None,
        rules: Settings = None,
        seed: int = 0,
        everyone: bool = False,
        progress: bool | Callable[[int, int], object] = True,
    ) -> lever_tables.Levers:
        """Which deeds, in any system, most shift a chance: `levers("takes the throne", "Orrin")`.

        It tries killing, shifting, turning a friend and ticking a clock, wherever consequences
        could carry that to the outcome. The arguments are those of a system's `levers`.
        """
        origin, scenario = self._scenario(weeks, days, policy, rules, seed)
        return lever_tables.try_levers(
            origin, scenario, outcome, actor, moves, runs, everyone, workers, progress, deeds=True
        )

    def try_lever(self, levers: lever_tables.Levers, move: str, name: str | None = None) -> Self:
        """A branch in which the players have made one of the moves in `levers.table()`."""
        self._timeline.require_writable()
        if not (
            isinstance(levers, lever_tables.Levers)
            and levers._trial.origin.store is self._timeline.store
        ):
            raise PolitikError(
                either(
                    "try_lever takes levers of this campaign first, and then one of their moves.",
                    "Try the moves again first.",
                )
            )
        system, chosen = levers._lever(move)
        title = branches.checked_name(chosen.label[: LONGEST_NAME - 10] if name is None else name)
        return self._on(
            replaying.after_move(levers._trial.origin, system, chosen, title, name is not None)
        )

    def _scenario(
        self, weeks: int, days: int, policy: Settings = None, rules: Settings = None, seed: int = 0
    ) -> tuple[replaying.Origin, scenarios.Scenario]:
        tried = checked("rules", dict[str, dict[str, Any]] | None, rules)
        origin = _origin(self._timeline, tried or {})
        return origin, scenarios.over_days(
            origin.world(),
            forecasting.seed_for(origin, seed),
            _days(weeks, days),
            checked("policy", dict[str, Any] | None, policy) or {},
        )

    def replay(
        self,
        forecast: forecasts.Forecast,
        run: int | None = None,
        outcome: futures.Question | None = None,
        actor: str | None = None,
        name: str | None = None,
    ) -> Self:
        """One future of a forecast as a branch, with its whole journal.

        Give its `run`, or ask for one: `outcome="has fallen", actor="Queen Ysolde"`, or
        `outcome=` a question of your own. Asking again returns the same branch.
        """
        self._timeline.require_writable()
        if not isinstance(forecast, forecasts.Forecast):
            raise PolitikError(
                either(
                    "replay takes a forecast first, as in camp.replay(future, run=17).",
                    "Make a forecast first.",
                )
            )
        results = forecast._results
        if results.origin.store is not self._timeline.store:
            raise PolitikError("That forecast was made of another campaign. Forecast this one.")
        if outcome is not None and run is None:
            number, words = forecast._telling_run(outcome, actor)
            title = f"future {number}: {words}"[: LONGEST_NAME - 10]
        elif run is not None and outcome is None and actor is None:
            number = forecast.future(run).run
            title = f"future {number}"
        else:
            raise PolitikError(
                either(
                    'Give either run=17, or outcome="has fallen" with actor="Orrin".',
                    "Choose a future under “This happens”.",
                )
            )
        title = branches.checked_name(title if name is None else name)
        return self._on(
            replaying.replay(results.origin, results.scenario, number, title, name is not None)
        )


class SystemWhatIf(HandleBase[State]):
    def preview(self, rolls: Rolls = None, **arguments: Any) -> Report:
        """What `play_turn` would do, with the real dice, and not kept."""
        _ = self._instance
        return _preview(self._timeline, "play_turn", self._name, arguments, rolls)

    def forecast(
        self,
        turns: int | None = None,
        runs: int | None = None,
        workers: int = 1,
        policy: Settings = None,
        rules: Settings = None,
        seed: int = 0,
        everyone: bool = False,
        progress: bool | Callable[[int, int], object] = True,
    ) -> forecasts.Forecast:
        """Many futures of this system, on dice that are not the campaign's own.

        Without `turns` and `runs`, the system picks its own. `policy` changes what is assumed
        (see `forecast.policy()`), and `rules` tries house rules without keeping them. Another
        `seed` gives other futures; more `workers` (-1: every core) give the same ones sooner.
        `everyone` follows minor members too. Interrupting the kernel stops it and loses nothing.
        """
        origin, scenario = self._scenario(turns, policy, rules, seed)
        return forecasts.Forecast(
            forecasting.forecast(origin, scenario, runs, everyone, workers, progress)
        )

    def levers(
        self,
        outcome: futures.Question,
        actor: str | None = None,
        turns: int | None = None,
        runs: int | None = None,
        workers: int = 1,
        moves: str | list[str] | None = None,
        policy: Settings = None,
        rules: Settings = None,
        seed: int = 0,
        everyone: bool = False,
        progress: bool | Callable[[int, int], object] = True,
    ) -> lever_tables.Levers:
        """Which of the players' moves most shift a chance, as in `levers("has fallen", "Orrin")`.

        `moves` keeps to those that hold some words, such as "Orrin" or ["back", "broker"].
        The other arguments are those of `forecast`. `runs` is for each move; without it, the moves
        that fall behind give their futures to the best.
        """
        origin, scenario = self._scenario(turns, policy, rules, seed)
        return lever_tables.try_levers(
            origin, scenario, outcome, actor, moves, runs, everyone, workers, progress
        )

    def _scenario(
        self, turns: int | None, policy: Settings = None, rules: Settings = None, seed: int = 0
    ) -> tuple[replaying.Origin, scenarios.Scenario]:
        _ = self._instance
        tried = checked("rules", dict[str, Any] | None, rules)
        origin = _origin(self._timeline, {self._name: tried} if tried else {})
        return origin, scenarios.over_turns(
            origin.world(),
            forecasting.seed_for(origin, seed),
            self._name,
            None if turns is None else checked("turns", Turns, turns),
            checked("policy", dict[str, str] | None, policy) or {},
        )


def _days(weeks: int, days: int) -> int:
    return int(7 * checked("weeks", Count, weeks) + checked("days", Count, days))


def _origin(timeline: Timeline, rules: Mapping[str, dict[str, Any]]) -> replaying.Origin:
    _refuse_players(timeline)
    return replaying.Origin(timeline.store, timeline.name, timeline.branch.head, rules)


def _refuse_players(timeline: Timeline) -> None:
    if timeline.viewer.is_player:
        raise PolitikError("The players' view cannot look ahead. Do that on the campaign itself.")


def _preview(
    timeline: Timeline, command: str, system: str, arguments: Mapping[str, Any], rolls: Rolls = None
) -> Report:
    _refuse_players(timeline)
    scratch = previewing.scratch_copy(timeline)
    report = report_of(scratch, *scratch.run(command, system, arguments, rolls))
    report.title = f"Preview: {report.title}"
    report.remark = "Nothing was kept. Played as things stand, it will go just like this."
    return report
