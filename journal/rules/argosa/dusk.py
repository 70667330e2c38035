"""The end of the day shift: foraging, tending and the travel event."""

from journal.model.events.public import HardshipMet, MealsFound
from journal.rules.argosa import marks
from journal.rules.argosa.bones import from_list
from journal.rules.argosa.checks import (
    GREAT,
    TERRIBLE,
    ArgosaTurn,
    Test,
    luck_save,
    made,
)
from journal.rules.argosa.encounters import travel_event
from journal.rules.argosa.inputs import FORAGE, LUCK, TEND, TOXIN
from projections.party import Character


def end_day_shift(turn: ArgosaTurn) -> None:
    if turn.state.secrets.mark(marks.DUSK_DONE):
        return
    turn.mark(marks.DUSK_DONE, 1, lasts="today")
    with turn.dice.routine("dusk"):
        _dusk(turn)


def _dusk(turn: ArgosaTurn) -> None:
    _forage(turn, [each for each in turn.party.present if each.role == "forager"])
    for healer in (each for each in turn.party.present if each.ward):
        test = Test(TEND, f"Tend {healer.ward}", "int", "apothecary")
        if made(turn, test, healer).degree == GREAT:
            turn.mark(marks.TENDED, 1, healer.ward or "")
    if not turn.state.secrets.mark(marks.EVENT_ROLLED):
        travel_event(turn)


def _forage(turn: ArgosaTurn, foragers: list[Character]) -> None:
    """All roll before any spare meal is given out, so that none goes to a Forager who has eaten."""
    mark, degrees = turn.state.secrets.mark, {}
    for forager in foragers:
        attribute = max(("int", "perc"), key=forager.count)
        test = Test(FORAGE, "Forage", attribute, "wilderness-lore", -mark(marks.HARD_FORAGING))
        degrees[forager.name] = outcome = made(turn, test, forager)
        turn.mark(marks.FED, outcome.passed, forager.name, "today")
    for forager in foragers:
        outcome = degrees[forager.name]
        fed = [forager] * outcome.passed
        unfed = [each for each in turn.party.present if not mark(marks.FED, each.name)]
        if outcome.degree == GREAT and unfed:
            fed.append(min(unfed, key=lambda each: each.count("rations")))
            turn.mark(marks.FED, 1, fed[-1].name, "today")
        turn.emit(MealsFound(who=forager.name, fed=tuple(each.name for each in fed)))
        if outcome.degree == TERRIBLE:
            _poison(turn, forager)


def _poison(turn: ArgosaTurn, forager: Character) -> None:
    if luck_save(turn, Test(LUCK, "Poison", "con"), forager):
        return
    toxin = from_list(turn, TOXIN, "Toxin", turn.rules.tables.toxin, forager.name)
    turn.emit(HardshipMet(hardship="poison", who=(forager.name,)))
    turn.afflict(forager, toxin)
    turn.mark(marks.toxin_ends(toxin), turn.calendar.day + 1, forager.name)
