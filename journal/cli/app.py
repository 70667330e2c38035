"""The program's entry: its own options, help, and what becomes of a refusal."""

import io
import sys
from typing import Annotated

import typer

from journal.cli import terminal
from journal.cli.catalog import name_in, paths
from journal.cli.desk import Desk
from journal.cli.parsing import find_command, parse
from journal.model.refusal import Refusal
from journal.rules.registry import SYSTEMS

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)

_HELP = ("--help", "-h")


@app.command(
    add_help_option=False,
    context_settings={"allow_interspersed_args": False, "ignore_unknown_options": True},
)
def journal(
    words: Annotated[list[str] | None, typer.Argument()] = None,
    campaign: Annotated[str | None, typer.Option("--campaign", "-c")] = None,
) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name that the console cannot show must not fail a command that is already stored.
            stream.reconfigure(errors="replace")
    try:
        _obey(Desk(campaign, terminal.prompt()), words or ["--help"])
    except Refusal as refusal:
        terminal.show_refusal(refusal)
        raise typer.Exit(1) from refusal
    except BrokenPipeError:
        raise
    except OSError as error:
        cause = f"{error.filename or 'A file'} cannot be used: {error.strerror}."
        terminal.show_refusal(Refusal(cause, "Check the name, and that you may use its folder."))
        raise typer.Exit(1) from error


def _obey(desk: Desk, words: list[str]) -> None:
    if words == ["--version"]:
        from importlib.metadata import version

        typer.echo(f"journal {version('journal')}")
    elif words[0].lower() == "help" or any(word in _HELP for word in words):
        _help(desk, [word for word in words[words[0].lower() == "help" :] if word not in _HELP])
    else:
        desk.execute(parse(words, desk.systems))


def _help(desk: Desk, words: list[str]) -> None:
    from journal.cli.help import command_help, overview

    family = f"{words[0].lower()} " if words else ""
    known = paths(*desk.systems_for_help())
    if not name_in(words, known) and any(name.startswith(family) for name in known):
        terminal.show(overview(desk.systems_for_help(), family))
    else:
        name, command, _ = find_command(words, lambda: (*desk.systems_for_help(), *SYSTEMS))
        terminal.show(command_help(name, command))
