"""Commands that write something for the players."""

from functools import partial
from typing import Annotated

import typer

from journal.campaign.campaign import Typed
from journal.campaign.chapters import chapter
from journal.cli.desk import Desk, Tool
from journal.cli.writing import check_replaceable, write_whole
from journal.importers.files import local_path
from journal.model.commands import Argument, Option
from journal.model.refusal import pick
from journal.publish.rendering import FORMATS, is_recap, render_recap
from journal.views.lines import Line


class Recap(Tool):
    """Write the players' recap of a session.

    It holds only what the party saw or was told, and tells the journey as they believed it.
    """

    examples = ("recap", "recap 3 --out session-3.html", "recap --format html")
    reads = "words"

    session: Annotated[int | None, Argument("SESSION", "By default the latest", min=1)] = None
    format: Annotated[str | None, Option("md or html; else the file's ending", "FORMAT")] = None
    out: Annotated[str | None, Option("Write it to this file", "FILE")] = None
    force: Annotated[bool, Option("Replace a file that is not a recap")] = False

    def run(self, desk: Desk, typed: Typed) -> None:
        path = local_path(self.out) if self.out else None
        by_ending = "html" if path and path.suffix.lower() in (".html", ".htm") else "md"
        format = pick(self.format or by_ending, FORMATS, "format")
        told = chapter(desk.campaign, self.session)
        data = render_recap(told, format).encode()
        if path is None:
            desk.afterwards(partial(typer.echo, data, nl=False))
            return
        check_replaceable(path, "a recap", lambda start: self.force or is_recap(start))
        desk.afterwards(partial(write_whole, path, [data]))
        desk.show([Line(f"Wrote the recap of session {told.number} to {path}")])
