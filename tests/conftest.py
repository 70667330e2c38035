import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.table")

from tests.table import PARTY, Table  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def plain_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("JOURNAL_CAMPAIGN", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def empty(tmp_path):
    return Table(tmp_path)


@pytest.fixture
def table(empty):
    """Ada (WIS +2) and Bram (CON +2) in 0505, on open plains, with 20 Supply."""
    empty.play(PARTY)
    return empty
