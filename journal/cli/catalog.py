"""Every command by name. A command's module is imported only when it is used."""

from collections.abc import Iterable, Sequence
from importlib import import_module

from journal.model.commands import Command
from journal.rules.registry import system_named

_RULES, _CLI = "journal.rules.common", "journal.cli"

# None marks a command that each rule system supplies for itself, if it has it.
SECTIONS: dict[str, dict[str, str | None]] = {
    "Play a watch": dict.fromkeys(
        ("travel", "forage", "hunt", "investigate", "camp", "rest", "wait", "night", "downtime")
    ),
    "Roll and rule": {
        "roll": f"{_CLI}.tools.mixed:Roll",
        **dict.fromkeys(("check", "lookout", "boost", "hazard", "weather", "reaction")),
    },
    "Tell the story": {
        "tell": f"{_RULES}.story:Tell",
        "note": f"{_RULES}.story:Note",
        "encounter": f"{_RULES}.story:Encounter",
        "sign": f"{_RULES}.story:Sign",
        "reveal": f"{_RULES}.reveal:Reveal",
        "session start": f"{_RULES}.story:StartSession",
        "session title": f"{_RULES}.story:TitleSession",
        "session end": f"{_RULES}.story:EndSession",
        "recap": f"{_CLI}.tools.publishing:Recap",
    },
    "Mend a mistake": {
        "undo": f"{_CLI}.tools.mending:Undo",
        "redo": f"{_CLI}.tools.mending:Redo",
    },
    "Look": {
        "status": f"{_CLI}.tools.looking:Status",
        "log": f"{_CLI}.tools.looking:Log",
        "map": f"{_CLI}.tools.looking:Map",
        "calendar": f"{_CLI}.tools.looking:Calendar",
        "dice": f"{_CLI}.tools.looking:Dice",
    },
    "Keep the party": {
        "pc add": f"{_RULES}.characters:Add",
        "pc edit": f"{_RULES}.characters:Edit",
        "pc absent": f"{_RULES}.characters:Absent",
        "pc retire": f"{_RULES}.characters:Retire",
        "pc return": f"{_RULES}.characters:Return",
        "gain": f"{_RULES}.goods:Gain",
        "spend": f"{_RULES}.goods:Spend",
        "condition add": f"{_RULES}.characters:AddCondition",
        "condition remove": f"{_RULES}.characters:RemoveCondition",
        **dict.fromkeys(("transport", "navigator")),
        "place": f"{_RULES}.world:Place",
    },
    "Key the map": {
        "hex": f"{_CLI}.tools.mixed:Hex",
        "feature": f"{_RULES}.world:Feature",
        "road": f"{_RULES}.world:Road",
        "river": f"{_RULES}.world:River",
    },
    "Keep the campaign": {
        "new": f"{_CLI}.tools.starting:New",
        "demo": f"{_CLI}.tools.starting:Demo",
        "run": f"{_CLI}.tools.scripts:Run",
        "set": f"{_RULES}.settings:Set",
        "date set": f"{_RULES}.settings:SetDate",
    },
}
PATHS = {name: path for section in SECTIONS.values() for name, path in section.items()}
ALIASES = {"explore": "investigate"}


def name_in(words: Sequence[str]) -> tuple[str, int] | None:
    """The command that some words begin with, and how many words its name takes."""
    for length in (2, 1):
        name = " ".join(words[:length]).lower()
        if (name := ALIASES.get(name, name)) in PATHS and len(words) >= length:
            return name, length
    return None


def command_class(name: str, systems: Iterable[str]) -> type[Command] | None:
    """The command of that name, from the first of the rule systems that has it."""
    path = PATHS[name] or next(
        filter(None, (system_named(system).commands.get(name) for system in systems)), None
    )
    if path is None:
        return None
    module, _, attribute = path.partition(":")
    found: type[Command] = getattr(import_module(module), attribute)
    return found
