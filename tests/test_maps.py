import re
from importlib.resources import files
from itertools import combinations
from xml.etree import ElementTree

import pytest

from journal.model.hexes import Grid, area
from journal.model.knowledge import Knowledge
from journal.publish.chart import Chart
from journal.publish.drawing import centre, lay_out
from journal.rules.in_force import rules_for
from journal.rules.registry import SYSTEMS

GRIDS = [Grid(top, shifted) for top in ("flat", "pointy") for shifted in ("even", "odd")]


def drawn(table, options=""):
    path = table.path.with_name("players.svg" if "--players" in options else "referee.svg")
    table.play(f'map --out "{path}" {options}')
    return ElementTree.fromstring(path.read_text("utf-8"))


def words(svg):
    return {each.text for each in svg.iter("{http://www.w3.org/2000/svg}text")}


@pytest.mark.parametrize("grid", GRIDS)
def test_neighbours_are_drawn_a_hexs_width_apart(grid):
    for hex in ("0404", "0505", "-01-02"):
        x, y = centre(grid, hex)
        for way in grid.directions:
            to_x, to_y = centre(grid, grid.neighbour(hex, way))
            assert abs(complex(to_x - x, to_y - y)) == pytest.approx(48 * 3**0.5, abs=0.2)
            assert (to_y < y, to_x > x) == ("N" in way, "E" in way)


@pytest.mark.parametrize("grid", GRIDS)
def test_names_never_collide_and_one_cut_short_is_given_in_full_below(grid):
    names = ("The Wandering Watchtower of Wmm", "龍の巣穴と古い古い石の橋の跡地にある村", "Well")
    cells = dict.fromkeys(area("0101", "0404"), Knowledge("visited", "hills", names))
    drawing = lay_out(Chart(grid, 6, cells, (), (), None))
    boxes = [(c.x - 12, c.x + 12, c.y - 36, c.y - 26) for c in drawing.cells]
    for cell in drawing.cells:
        half = max(name.width for name in cell.names) / 2
        boxes.append((cell.x - half, cell.x + half, cell.y + 7, cell.y + 31))
    for a, b in combinations(boxes, 2):
        assert a[1] <= b[0] or b[1] <= a[0] or a[3] <= b[2] or b[3] <= a[2]
    assert "".join(text for *_, text in drawing.index).count("Well") == 16


def test_each_terrain_has_a_symbol_of_its_own():
    template = files("journal.templates").joinpath("map.svg.j2").read_text("utf-8")
    symbols = dict(re.findall(r'^  "(\w+)": "(M.*)",$', template, re.M))
    assert set(symbols) == {name for system in SYSTEMS for name in rules_for(system).terrains}
    assert len(set(symbols.values())) == len(symbols)


def test_the_players_map_is_what_they_believe_and_the_referees_is_everything(table):
    table.play(
        "feature 0605 Cairn \n feature 0909 Hoard --secret \n travel s nav=1 drift=1 hazard=5"
    )
    theirs, ours = words(drawn(table, "--players")), words(drawn(table))
    assert {word for word in theirs if word.isdigit()} == {"0505", "0506"}
    assert {"Cairn", "route", "1 hex, 6 miles"} <= theirs and "true route" not in theirs
    assert {"0930", "Hoard (secret)", "route", "true route", "where they think"} <= ours


def test_the_legend_names_what_is_drawn(table):
    table.play(
        "road 0505 s \n river 0506 se \n travel s --stop hazard=5 \n investigate \n night hazard=5"
    )
    table.play("session end \n reveal 0101 \n reveal 0202 --rumour \n travel s nav=20 hazard=5")
    assert words(drawn(table, "--players")) >= {
        *("plains", "rumoured", "seen from afar", "visited", "explored", "road", "river"),
        *("earlier route", "route", "camp", "the party"),
    }


def test_a_sessions_map_is_cropped_to_its_route(table):
    table.play("reveal 0101..0930 \n travel s nav=20 hazard=5")
    shown = set(re.findall(r">(\d{4})</text>", table.play("recap --format html")))
    assert shown == set(area("0304", "0707"))


def test_a_map_with_nothing_on_it_still_draws(empty, tmp_path):
    empty.play(f'map --out "{tmp_path}/map.png"')
    assert (tmp_path / "map.png").read_bytes().startswith(b"\x89PNG")
    empty.refused(f'map --players --out "{tmp_path}/map.png"')
