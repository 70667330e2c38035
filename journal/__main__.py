"""The `journal` program."""

import gc
import os
import sys
from contextlib import suppress


def main() -> None:
    # Looking for plug-ins reads every installed package's metadata, and one could see secrets.
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"
    # Importing makes many objects and no garbage, so collecting meanwhile only costs time.
    gc.disable()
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
