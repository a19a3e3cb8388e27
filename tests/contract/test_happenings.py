"""What every system tells the table, and its part in a deed."""

import pytest

import politik as pk
from politik.campaign.reading import read
from politik.core.policy import follow_through, full_policy
from politik.core.recording import RecordingTable
from politik.whatif.scenario import play_unattended

FUTURES, TURNS = 4, 16
#: One who is crowned, or won over, may be gone again before the turn is over.
GONE_AGAIN = ("has fallen", "is overthrown", "dies")


def turns_of(system):
    """Each turn of a few futures: the state before, the state after, and what was told."""
    rules, name = read(system).system, system.name
    for future in range(FUTURES):
        world = read(system).world
        for _ in range(TURNS):
            table = RecordingTable(world, future, policies={name: full_policy(rules)})
            play_unattended(table, name, rules)
            follow_through(table)
            told = {(it.what, it.subject) for entry in table.entries for it in entry.happenings}
            yield world.systems[name].state, table.world.systems[name].state, told
            world = table.world


def test_each_outcome_and_its_happening_agree(build):
    _, system = build()
    outcomes = [each for each in read(system).system.outcomes if each.moment and each.holds]
    met = set()
    for before, after, told in turns_of(system):
        for outcome in outcomes:
            possible = set(outcome.subjects(before)) - set(outcome.holds(before, before))
            came_true = possible.intersection(outcome.holds(before, after))
            said = possible & {subject for what, subject in told if what == outcome.name}
            fleeting = {subject for what, subject in told if what in GONE_AGAIN}
            assert came_true <= said <= came_true | fleeting, outcome.name
            met |= came_true
    assert met or not outcomes


def test_whatever_counts_once_it_has_happened_is_told(build):
    _, system = build()
    assert all(each.moment for each in read(system).system.outcomes if each.ever)


def test_happenings_are_saved_with_their_entries(build, tmp_path):
    camp, system = build()
    camp.kill(read(system).names()[-1])
    camp.save(tmp_path / "a.politik")
    (tmp_path / "b.politik").write_bytes((tmp_path / "a.politik").read_bytes())
    entries = read(pk.load(tmp_path / "b.politik")).last_step.entries
    assert entries == read(camp).last_step.entries
    assert entries[0].happenings[0].what == "dies"


@pytest.mark.slow
@pytest.mark.parametrize("deed", ["kill", "retire"])
def test_any_member_can_leave_play_and_come_back(build, deed):
    camp, system = build()
    system.play_turn()
    for name in read(system).names()[:4]:
        getattr(camp, deed)(name)
        assert not system.table().loc[name, "active"]
        assert not camp.player_view()[system.name].table()["active"].get(name, False)
        system.play_turn()
        assert not system.table().loc[name, "active"]
        camp.restore(name)
        assert system.table().loc[name, "active"]


def test_one_who_retires_meets_no_other_end(build):
    camp, system = build()
    before = read(system).state
    camp.retire(name := read(system).names()[0])
    actor, entries = read(camp).world.find(name), read(camp).last_step.entries
    told = {it.what for entry in entries for it in entry.happenings if it.subject == actor}
    for outcome in (each for each in read(system).system.outcomes if each.moment):
        assert outcome.name not in told
        if outcome.holds:
            assert actor not in outcome.holds(before, read(system).state), outcome.name
    assert camp.actor(name).fate == "retired"
