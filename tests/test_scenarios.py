"""Play scripts in which `#= field=value` checks the status and `#! command` must be refused."""

import json
from functools import reduce
from pathlib import Path

import pytest

from tests.table import Table

SCENARIOS = sorted(Path(__file__).with_name("scenarios").glob("*.play"))


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_scenario(path, tmp_path):
    header, *lines = path.read_text("utf-8").splitlines()
    table = Table(tmp_path, "--rules", header.split()[1])
    for line in lines:
        if line.startswith("#="):
            table.reopen()
            for field in line[2:].split():
                name, wanted = field.split("=")
                value = reduce(dict.get, name.split("."), table.status)
                assert (value if isinstance(value, str) else json.dumps(value)) == wanted, line
        elif line.startswith("#!"):
            table.refused(line[2:])
        elif not line.startswith("#"):
            table.play(line)
