import pytest

from tests.table import COMPANY, Table


@pytest.fixture
def table(tmp_path):
    """Dara the Guide (Int 13), Eorl (Str 14) and Fen, in 0505 on plains, with 4 rations each."""
    table = Table(tmp_path, "--rules", "argosa")
    table.play(COMPANY)
    return table
