import re

import pytest
from markdown_it import MarkdownIt

from tests.table import PARTY, Table, process


def test_a_days_travel_is_one_sentence_with_the_right_numbers(table):
    table.play("feature 0505 Greyford \n feature 0507 Old mill \n session start The Road South")
    table.play("travel s nav=20 hazard=5\n" * 3 + "night hazard=5 \n spend hp 2 Ada")
    recap = table.play("recap")
    assert recap.startswith("# Session 1: The Road South\n")
    assert "1 to 2 May 1000 · Ada and Bram · 18 miles, 3 new hexes" in recap
    assert (
        "From **Greyford** (0505) the party went 18 miles south, across plains (0506, 0507, 0508)."
        in recap
    )
    assert "with 18 Supply: enough for 9 days" in recap
    assert "| Ada | 7 of 9 (down 2) | 0 |" in recap
    assert "**Discovered:** the Old mill (0507)." in recap


def test_it_tells_the_journey_as_they_believed_it_even_after_they_know_better(table):
    table.play("feature 0605 Cairn \n travel s nav=1 drift=1 hazard=5 \n session end")
    believed = table.play("recap")
    assert "**Cairn** (0506)" in believed and "0605" not in believed and "lost" not in believed
    table.play("reveal position \n session start")
    assert table.play("recap 1") == believed
    assert "They were in 0605, a hex north-east of where they thought" in table.play("recap 2")
    assert "Discovered" not in table.play("recap 2")


def test_an_encounter_is_told_in_its_watch_and_only_once_it_is_told(table):
    table.play("night hazard=1 \n spend hp 1 Ada \n night")
    assert "ncounter" not in table.play("recap")
    table.play("encounter Wolves")
    assert "In the night they met **Wolves**. Ada lost 1 hit point." in table.play("recap")


def test_words_told_later_go_to_their_own_session_and_day(table):
    table.play("tell Before it all. \n night hazard=5 \n session end \n tell An afterthought.")
    table.play("night hazard=5 \n tell --day 1 Long ago.")
    first, second = table.play("recap 1"), table.play("recap 2")
    assert re.findall(r"## Day \d|> .*", first) == [
        *("## Day 1", "> Before it all.", "> Long ago.", "## Day 2", "> An afterthought."),
    ]
    assert ">" not in second
    table.refused("tell --day 9 Too soon.")


def test_what_was_undone_is_not_told(table):
    table.play("tell A mistake. \n undo")
    assert "mistake" not in table.play("recap")


@pytest.mark.parametrize(
    ("secret", "reveal", "told"),
    [
        ("roll d100 dice=73 --why Omen", "reveal result", "73"),
        ("condition add Ada cursed", "reveal Ada cursed", "cursed"),
        ("feature 0909 Hoard --secret --note 9000gp", "reveal hoard", "Hoard"),
        ("check Bram wis check=17 --secret", "reveal result", "17 + 0"),
    ],
)
def test_a_secret_appears_once_it_is_revealed(table, secret, reveal, told):
    assert told not in table.play(f"{secret} \n recap").split("# Session")[1]
    table.play(reveal)
    assert told in table.play("recap") and "9000" not in table.play("recap")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("travel s nav=20 hazard=5", "travel s nav=1 drift=1 hazard=6"),
        ("travel s nav=20 hazard=5", "travel s nav=1 drift=6"),
        ("travel s nav=20 hazard=5", "travel s nav=20 hazard=4 wear=pass"),
        ("travel s nav=20 hazard=5", "travel s nav=20 hazard=3 weather=7"),
        ("travel s nav=20 hazard=5", "travel s nav=20 hazard=2"),
        ("place 0905 \n travel s nav=1 drift=3 hazard=5", "place 0905 \n travel s nav=1 drift=1"),
        (
            "travel s nav=20 hazard=5 \n reveal 0604 0404",
            "travel s nav=1 drift=1 hazard=5 \n reveal 0604 0404",
        ),
        ("", "note A traitor. \n roll d20 \n feature 0505 Trap --hidden \n hex 2020..2525 swamp"),
        ("", "forage Ada \n undo \n condition add Ada cursed \n reaction"),
    ],
)
def test_campaigns_that_differ_only_in_secrets_publish_the_same_bytes(tmp_path, one, other):
    def recaps(folder, middle):
        table = Table(tmp_path / folder)
        table.play(
            f"{PARTY} \n travel n nav=20 hazard=5 \n {middle} \n travel s --landmarks hazard=5"
        )
        return table.play("recap"), table.play("recap --format html")

    assert recaps("one", one) == recaps("other", other)


HOSTILE = "<script>x</script> {{ 7*7 }} | *a* _b_ [c](javascript:d) `e` \\ &amp; ~~f~~ é🐺"


@pytest.mark.parametrize("text", [HOSTILE, "# heading", "1. list", "- item", "> quote", "---"])
def test_the_referees_text_stays_text(table, text):
    table.play(f"session start {text} \n tell {text} \n encounter {text}")
    table.play(f'feature 0506 "{text}" \n pc add "X{text}" \n travel s nav=20 hazard=5')
    shown = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(table.play("recap"))
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    for page in (shown, table.play("recap --format html")):
        assert page.count(escaped) >= 6
        assert not re.search(r"<(script|a|code|s|ul|ol|hr)\b", page)


def test_the_html_loads_nothing(table):
    assert not re.search(r"src=|href=|url\(|@import", table.play("recap --format html"))


def test_a_recap_replaces_only_a_recap(table, tmp_path):
    notes, page = tmp_path / "notes.md", tmp_path / "recap.html"
    notes.write_text("My notes")
    table.refused(f'recap --out "{notes}"')
    table.refused(f'recap --force --out "{table.path}"')
    table.play(f'recap --out "{page}" \n tell Again. \n recap --out "{page}"')
    assert "<blockquote>Again." in page.read_text("utf-8")
    assert notes.read_text() == "My notes"


def test_the_demo_plays_three_sessions_and_spoils_nothing(tmp_path):
    assert process(tmp_path, "demo").returncode == 0
    recaps = {path.name: path.read_text("utf-8") for path in tmp_path.glob("demo/session-*")}
    assert len(recaps) == 6
    assert "forced" in recaps["session-1.md"] and "hunting" in recaps["session-2.md"]
    assert "they had been lost" in recaps["session-3.html"]
    assert not re.search("Sedge|Hollow oak|haunted", "".join(recaps.values()))
    assert "already holds" in process(tmp_path, "demo").stderr
