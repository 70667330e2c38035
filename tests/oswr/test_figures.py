"""Exact odds, by playing every way that the dice can fall through the real rules."""

from fractions import Fraction
from itertools import product
from math import prod

import pytest

from journal.model.events.secret import DiceRolled
from journal.model.notation import parse_dice
from tests.memory import played

D20, D6 = range(1, 21), range(1, 7)


def party(terrain, wis=0):
    return f"hex 0501..0509 {terrain} \n pc add Ada wis={wis} \n place 0501"


def mean_found(setup, command, name, found):
    """Each face of the check, then each of the dice that it earns. They add, so ends suffice."""
    total = Fraction(0)
    for face in D20:
        _, events = played(f"{setup} \n {command} check={face}")
        for roll in (e for e in events if isinstance(e, DiceRolled) and e.key == name):
            pool = parse_dice(roll.expression).pools[0]
            for die in pool.faces:
                faces = ",".join([str(die)] * pool.count)
                state, _ = played(f"{setup} \n {command} check={face} {name}={faces}")
                total += Fraction(found(state.players.party), 20 * pool.sides)
    return total


@pytest.mark.parametrize(
    ("terrain", "wis", "eighths"),
    [
        ("plains", 0, 23),
        ("hills", 0, 15),
        ("desert", 0, 7),
        ("plains", 2, 27),
        ("hills", 2, 19),
        ("desert", 2, 11),
    ],
)
def test_mean_forage(terrain, wis, eighths):
    mean = mean_found(party(terrain, wis), "forage Ada", "yield", lambda p: p.count("supply"))
    assert mean == Fraction(eighths, 8)


@pytest.mark.parametrize(
    ("terrain", "mean"), [("plains", "49/8"), ("hills", "63/20"), ("desert", "49/40")]
)
def test_mean_prey(terrain, mean):
    assert mean_found(
        party(terrain), "hunt Ada kill=fail", "prey", lambda p: p.prey.size
    ) == Fraction(mean)


@pytest.mark.parametrize(
    ("extra", "chance"), [("check.setback={}", "11/40"), ("", "9/20"), ("check.edge={}", "5/8")]
)
def test_passing_dc_12(extra, chance):
    lines = (f"camp Ada check={face} {extra.format(die)}" for face, die in product(D20, D6))
    passes = sum(
        played(f"{party('plains')} \n {line}")[0].players.party.good_camp for line in lines
    )
    assert Fraction(passes, 120) == Fraction(chance)


def test_mean_fatigue_from_a_forced_watch():
    # Up to 11 always fails and from 15 always passes, so one face stands for each of those runs.
    weights = {11: 11, 12: 1, 13: 1, 14: 1, 15: 6}
    setup = party("plains") + "\n travel s --landmarks hazard=skip" * 4
    total = 0
    for faces in product(weights, repeat=4):
        state, _ = played(f"{setup} march={','.join(map(str, faces))}")
        total += state.players.party.present[0].count("fatigue") * prod(map(weights.get, faces))
    assert Fraction(total, 20**4) == Fraction(379291, 160000)


def test_a_good_navigator_still_fails_on_most_forest_days():
    holds = sum(not played(f"{party('forest', 2)} \n travel s nav={face}")[0].lost for face in D20)
    assert round(100 * (1 - Fraction(holds, 20) ** 3)) == 96
