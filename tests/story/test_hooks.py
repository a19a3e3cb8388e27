import politik as pk
from tests.web.casts import campaign_of, two_houses


def actors_of(camp, kind):
    hooks = camp.hooks()
    return list(hooks[hooks.kind == kind].actors)


def test_a_friend_of_two_enemies():
    camp = campaign_of(("Ada", "Bo", 50), ("Ada", "Cy", 50), ("Bo", "Cy", -100))
    assert actors_of(camp, "friend of two enemies") == ["Ada, Bo, Cy"]
    camp.relate("Bo", "Cy", 10, mutual=True)
    assert actors_of(camp, "friend of two enemies") == []


def test_loyalty_is_a_hook_until_it_is_returned():
    camp = campaign_of(("Ada", "Bo", "ally"), mutual=False)
    assert actors_of(camp, "unreturned loyalty") == ["Ada, Bo"]
    camp.relate("Bo", "Ada", "positive")
    assert actors_of(camp, "unreturned loyalty") == []


def test_the_players_are_not_told_whom_they_care_for():
    camp = campaign_of(("Ada", pk.PARTY, "ally"), mutual=False)
    assert actors_of(camp, "unreturned loyalty") == []


def test_a_common_enemy_is_a_hook_until_it_is_exploited():
    camp = campaign_of(("Ada", "Zed", -100), ("Bo", "Zed", -100))
    assert actors_of(camp, "common enemy") == ["Ada, Bo, Zed"]
    camp.relate("Ada", "Bo", "ally", mutual=True)
    assert actors_of(camp, "common enemy") == []


def test_one_friendship_between_camps_makes_one_broker():
    camp = two_houses()
    assert actors_of(camp, "broker") == []
    camp.relate("Cy", "Zed", 40, mutual=True)
    assert actors_of(camp, "broker") == ["Cy, Zed"]


def test_the_isolated():
    camp = campaign_of(("Ada", "Bo", 50), ("Zed", "Ada", -50), alone=["Hermit"])
    assert actors_of(camp, "isolated") == ["Zed, Ada", "Hermit"]


def test_a_secret_foe_ranks_first_and_the_players_never_hear_of_it():
    camp = two_houses()
    camp.add_actor("Hermit")
    camp.relate("Bo", "Ada", "enemy", "poisoner", secret=True)
    hooks = camp.hooks()
    assert (hooks.kind[0], hooks.actors[0], hooks.secret[0]) == ("secret foe", "Bo, Ada", True)
    assert "poisoner" in hooks.text[0]
    assert hooks.score.is_monotonic_decreasing
    assert list(camp.player_view().hooks().kind) == ["isolated"]


def test_an_empty_campaign_has_the_columns_and_no_hooks():
    hooks = pk.Campaign().hooks()
    assert hooks.empty
    assert "text" in hooks
