"""The game night: the brief to run it from, its hooks, and the mark that ends it."""

from __future__ import annotations

from politik.campaign.base import CampaignBase
from politik.core.deferring import deferred
from politik.core.errors import PolitikError
from politik.core.game_nights import GAME_NIGHT
from politik.core.voices import either
from politik.display.reports import Report

with deferred():
    import pandas as pd

    from politik.display import brief as briefs
    from politik.display import frames
    from politik.story import beats
    from politik.story import brief as story_brief
    from politik.story import hooks as story_hooks
    from politik.story import situation as situations


class GameNights(CampaignBase):
    def brief(self) -> briefs.Brief:
        """One page: what happened, what to play tonight, and what is coming. See its `text`."""
        return briefs.Brief(self._timeline)

    def hooks(self) -> pd.DataFrame:
        """Things to play, from what has happened and from the web, the most promising first."""
        name_of = self._timeline.world.name_of
        rows = [
            (
                it.kind,
                it.text,
                ", ".join(map(name_of, it.actors)),
                round(it.score, 3),
                it.secret,
                it.id,
            )
            for it in story_hooks.find_hooks(situations.Situation(self._timeline))
        ]
        return frames.ProseFrame(rows, columns=["kind", "text", "actors", "score", "secret", "id"])

    def dismiss_hook(self, id: str, used: bool = False) -> Report:
        """Take a hook off the list, by its `id` in `hooks()`. `used` says that it was played."""
        self._timeline.require_writable()
        hook = next(
            (
                it
                for it in story_hooks.find_hooks(situations.Situation(self._timeline))
                if it.id == id
            ),
            None,
        )
        if hook:
            return self._run("dismiss_hook", id=id, kind=hook.kind, text=hook.text, used=used)
        if id in self._timeline.world.hook_uses:
            return Report(self._timeline, remark="That hook is off the list already.")
        raise PolitikError(
            either(
                f"No hook has the id {id!r}. hooks() lists them.", "That hook is no longer there."
            )
        )

    def mark_game_night(self, title: str | None = None, again: bool = False) -> Report:
        """End a game night. The next brief tells of it, and of what has changed since.

        A title is marked once, however often its cell is run. Without one, the mark moves to now.
        """
        self._timeline.require_writable()
        last = self._timeline.last_step
        moves = title is None and not (last and last.command == GAME_NIGHT)
        now = situations.Situation(self._timeline)
        hooks = story_hooks.find_hooks(now)
        tonight = {beat.key for beat in now.beats[beats.record_start(now.beats, len(now.beats)) :]}
        # The night was run from a brief that knew nothing of its own deeds.
        older = [it for it in hooks if not (it.news and it.news.beat.key in tonight)]
        paged = {each.hook for each in story_brief.paragraphs_of(now, older)}
        shown = {it.id: it.kind for it in older if it.id in paged}
        new = {it.id: it.kind for it in hooks[: story_hooks.LEADING] if it.id not in shown}
        return self._run(GAME_NIGHT, again=again or moves, title=title, shown=shown, new=new)
