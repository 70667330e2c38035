"""The rolls and questions of this system, by the names that the referee types."""

from journal.rules.inputs import yes_no
from journal.rules.names import characters_named
from journal.rules.system import Die, Question


def _check(name: str, help: str, per_character: bool = False) -> Die:
    parts = ("total", "dc", "edge", "setback", "boost")
    return Die(name, "1d20", help, ("pass", "fail"), parts, per_character)


def _who(name: str, help: str) -> Question:
    return Question(
        name, "names, all, nobody", help, lambda answer, party, _: characters_named(party, answer)
    )


NAV = _check("nav", "Navigation")
CHECK = _check("check", "Forage, find prey, make camp, keep lookout, or a free check")
KILL = _check("kill", "The hunter's attack")
MARCH = _check("march", "Each hour of a forced march", per_character=True)
WEAR = _check("wear", "Against the hazard die's Fatigue", per_character=True)
STORM = _check("storm", "Each watch of travel in severe weather", per_character=True)
SLEEP = _check("sleep", "After a day without rest", per_character=True)
HUNGER = _check("hunger", "After a day without food", per_character=True)
WOKEN = _check("woken", "After interrupted rest", per_character=True)

DRIFT = Die("drift", "1d6", "Which way a lost party veers")
HAZARD = Die("hazard", "d6", "The hazard die", words=("skip", "hold"))
WEATHER = Die("weather", "2d6", "New weather")
YIELD = Die("yield", "d4", "Supply found by foraging")
PREY = Die("prey", "d6", "Supply that the prey is worth")
REACTION = Die("reaction", "2d6", "How those met take to the party")
BOOST = Die("boost", "1d6", "The die of the `boost` command")

PAY = _who("pay", "Who spends 1 Supply in place of the wear save")
EAT = _who("eat", "Who eats, if not everyone")
SCARCE = yes_no("scarce", "Whether water was scarce today")
SHELTER = yes_no("shelter", "Whether they have shelter or gear for the weather")
INTERRUPTED = yes_no("interrupted", "Whether the night's rest was interrupted")
VIGIL = yes_no("vigil", "Whether a lone character stays awake to keep lookout")

INPUTS = (
    *(NAV, DRIFT, HAZARD, WEATHER, CHECK, YIELD, PREY, KILL, REACTION, BOOST),
    *(MARCH, WEAR, STORM, SLEEP, HUNGER, WOKEN),
    *(PAY, EAT, SCARCE, SHELTER, INTERRUPTED, VIGIL),
)
