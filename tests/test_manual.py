import re

import pytest

from journal.cli.help import paragraphs
from journal.cli.parsing import parse_line
from journal.rules.registry import SYSTEMS
from tests.manual import GENERATED, PAGES, ROOT, commands, replayed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_transcripts_are_what_the_program_prints(page, tmp_path):
    assert replayed(page, tmp_path) == page.read_text("utf-8")


@pytest.mark.parametrize("page", GENERATED, ids=lambda page: page.name)
def test_the_references_are_up_to_date(page):
    assert page.read_text("utf-8") == GENERATED[page](), "run `python -m tests.manual`"


def test_every_command_has_help_and_examples_that_parse():
    for _, name, system, command in commands():
        assert paragraphs(command)[0].endswith(".") and command.examples, name
        for example in command.examples:
            order = parse_line(
                example.split(" < ")[0], lambda system=system: [system or SYSTEMS[0]]
            )
            assert order.name == name


def test_links_between_pages_lead_somewhere():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for link in re.findall(r"\]\(([^):#]+)[#)]", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
