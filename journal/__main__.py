"""The `journal` program."""

import gc
import os
import sys
from contextlib import suppress
from importlib import import_module
from types import ModuleType


def _without_pydantic_plugins() -> None:
    """A plug-in could see secrets, and the module that finds them is slow to import.

    pydantic imports `importlib.metadata` even when told not to use it, so it is handed a
    stand-in. If a later pydantic needs more, this fails quietly and it imports the real one.
    """
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"
    import pydantic.plugin  # noqa: F401

    if "importlib.metadata" not in sys.modules:
        stand_in = sys.modules["importlib.metadata"] = ModuleType("importlib.metadata")
        vars(stand_in)["entry_points"] = dict
        with suppress(ImportError, AttributeError):
            import_module("pydantic.plugin._loader")
        del sys.modules["importlib.metadata"]


def main() -> None:
    # Importing makes many objects and no garbage, so collecting meanwhile only costs time.
    gc.disable()
    _without_pydantic_plugins()
    from journal.cli.app import app

    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()
    try:
        app(prog_name="journal", windows_expand_args=False)
    except SystemExit as done:
        # All is stored by now, and taking the interpreter apart only keeps the referee waiting.
        with suppress(OSError):
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(done.code if isinstance(done.code, int) else 1)
        raise


if __name__ == "__main__":
    main()
