"""The only place that knows the rule systems by name."""

import tomllib
from functools import cache
from importlib import import_module
from typing import Any

from journal.model.refusal import pick
from journal.rules.system import Rules, System
from projections.referee import State

SYSTEMS = ("oswr",)


def system_named(name: str) -> System[Any]:
    module = import_module(f"journal.rules.{pick(name, SYSTEMS, 'rule system')}.system")
    system: System[Any] = module.SYSTEM
    return system


@cache
def printed_rules(name: str) -> Rules:
    system: System[Rules] = system_named(name)
    return system.rules_model.model_validate(tomllib.loads(system.rules_file.read_text("utf-8")))


def rules_in_force(state: State) -> Rules:
    return printed_rules(state.players.system)
