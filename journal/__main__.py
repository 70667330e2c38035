"""The `journal` program."""

import gc
import os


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
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
