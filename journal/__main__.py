"""The `journal` program."""

import gc


def main() -> None:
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
