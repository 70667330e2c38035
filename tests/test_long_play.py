"""Seeded random play under each rule system, with every view and edition read along the way."""

import random
from contextlib import suppress

import pytest

from journal.model.refusal import Refusal
from tests.table import COMPANY, PARTY, Table

SHARED = [
    *(
        "travel n",
        "travel se",
        "travel sw --force",
        "travel",
        "travel s s",
        "night",
        "night",
        "night",
    ),
    *(
        "explore",
        "wait 2",
        "rest",
        "downtime 2",
        "weather",
        "told Bats",
        "sign Smoke",
        "tell *Rain*",
    ),
    *("reveal around", "reveal position", "reveal result", "reveal 0707 --rumour", "session end"),
    *(
        "transport mounts",
        "transport foot",
        "spend hp 3",
        "place 0505",
        "undo",
        "redo",
        "pc add Gil",
    ),
    *("pc retire Gil", "pc return Gil", "strike last~3 --yes", "insert last~4 wait --yes"),
]
OWN = {
    "oswr": (
        PARTY,
        "forage Ada",
        "hunt Bram",
        "hunt --retry",
        "camp Ada",
        "boost",
        "gain supply 6",
    ),
    "argosa": (
        COMPANY,
        "role Fen forager",
        "role Eorl quartermaster",
        "reroll",
        "cross 1",
        "gain rations 2",
    ),
}
WORLD = """
    hex 0101..0303 sea
    hex 0604..0808 forest
    road 0505 n n ne
    river 0405 s s se
    feature 0506 Mill
    feature 0707 Keep
    feature 0605 Cave --hidden
"""


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("system", OWN)
def test_nothing_goes_negative_time_runs_forward_and_everything_can_be_shown(
    tmp_path, system, seed
):
    chance, (party, *own) = random.Random(seed), OWN[system]
    table = Table(tmp_path, "--rules", system, seed=seed)
    table.play(party + WORLD + "tell So it began. \n" * 12)
    for line in chance.choices([*SHARED, *own], k=150):
        before = table.status
        with suppress(Refusal):
            table.play(line)
        now = table.status
        if not line.startswith(("undo", "redo", "strike", "insert", "reroll", "boost")):
            assert (now["day"], now["watch"]) >= (before["day"], before["watch"])
        party = table.state.players.party
        assert min(n for each in (party, *party.members) for n in (0, *each.counts.values())) == 0
    table.play(f'publish "{tmp_path}/site" --current --rolls \n replay 2 last \n log --audit --all')
    assert "Behind the screen" in table.play("recap 1 --referee")
    assert "is sound" in table.said("verify")
