"""Commands that take back what was played, and bring it back."""

from typing import Annotated

from journal.campaign.campaign import Typed
from journal.cli.desk import Desk, Tool
from journal.model.commands import Argument, Option
from journal.model.refusal import Refusal
from journal.views.entries import moved_lines

Count = Annotated[int, Argument("N", "How many commands", min=1, max=10**9)]


class Undo(Tool):
    """Take back the last command, or several.

    Nothing is deleted, and `redo` brings it back. The same command then rolls the same dice.
    """

    examples = ("undo", "undo 3", "undo --script")
    reads = "words"

    count: Count = 1
    script: Annotated[bool, Option("Take back the whole of the last script")] = False

    def run(self, desk: Desk, typed: Typed) -> None:
        if self.script and self.count > 1:
            raise Refusal("--script takes back one script.", "Leave the number out.")
        campaign = desk.campaign
        steps = (
            campaign.undo_script(typed.words)
            if self.script
            else campaign.undo(self.count, typed.words)
        )
        desk.show_change(moved_lines("undid", steps))


class Redo(Tool):
    """Bring back what was undone, until something new is played."""

    examples = ("redo", "redo 3")
    reads = "words"

    count: Count = 1

    def run(self, desk: Desk, typed: Typed) -> None:
        desk.show_change(moved_lines("redid", desk.campaign.redo(self.count, typed.words)))
