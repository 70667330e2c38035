"""Searching, camping, resting and waiting."""

from typing import Annotated

from journal.model.commands import Argument, Option
from journal.model.events.public import CampMade, HexSearched
from journal.model.knowledge import Knowledge
from journal.model.refusal import Refusal
from journal.rules.names import present_character
from journal.rules.oswr.checks import Checked, OswrTurn, check
from journal.rules.oswr.day import SLEEPLESS, end_watch, weather_at_dawn
from journal.rules.oswr.inputs import CHECK
from journal.rules.oswr.system import UNFED_MOUNTS
from journal.rules.passing import Days, Watches, pass_watches, rest_until_dawn
from journal.rules.sight import learn
from journal.rules.turn import Play

_CAMP_SOUGHT = "camp sought"


class Investigate(Play):
    """Search the hex for a watch, finding all its hidden features."""

    examples = ("investigate",)
    passes_time = True

    def decide(self, turn: OswrTurn) -> None:
        news = Knowledge("explored", features=turn.state.place.named("hidden"))
        learn(turn, HexSearched, turn.here, turn.believed, news)
        end_watch(turn, "investigate")


class Camp(Checked):
    """Look for a good campsite, once a day. It takes no watch.

    A WIS check against DC 12 gives Edge on lookout checks that night.
    """

    examples = ("camp Ada", "camp Ada check=14")

    who: Annotated[str, Argument("PC", "Who looks")]
    force: Annotated[bool, Option("Allow a second search today")] = False

    def decide(self, turn: OswrTurn) -> None:
        seeker = present_character(turn.party, self.who)
        if turn.state.secrets.mark(_CAMP_SOUGHT) and not self.force:
            raise Refusal(
                "They have already looked for a camp today.", "--force allows another try."
            )
        outcome = check(turn, self.test(CHECK, "Make camp", "wis", turn.rules.dcs.camp), seeker)
        turn.emit(CampMade(who=seeker.name, camp="defensible" if outcome.passed else "exposed"))
        turn.mark(_CAMP_SOUGHT, 1, lasts="today")


class Rest(Play):
    """Rest for a watch or more. Two in a day are a night's sleep."""

    examples = ("rest", "rest 2")
    passes_time = True

    watches: Watches = 1

    def decide(self, turn: OswrTurn) -> None:
        pass_watches(turn, end_watch, self.watches, "rest")


class Wait(Play):
    """Pass a watch or more awake."""

    examples = ("wait", "wait 3")
    passes_time = True

    watches: Watches = 1

    def decide(self, turn: OswrTurn) -> None:
        pass_watches(turn, end_watch, self.watches, "wait")


class Night(Play):
    """Rest until dawn, with the night's hazard and the day's upkeep.

    It stops at an encounter so that you can play it, and `night` again goes on.
    """

    examples = ("night", "night hazard=5", "night interrupted=yes woken.Ada=12")
    passes_time = True

    def decide(self, turn: OswrTurn) -> None:
        rest_until_dawn(turn, end_watch)


class Downtime(Days):
    """Pass days in safety, to the dawn so many days on.

    They are fed and sheltered, so Fatigue heals and their Supply is untouched. Nothing is rolled
    but the end of severe weather.
    """

    def decide(self, turn: OswrTurn) -> None:
        if self.eat:
            turn.change("supply", -self.food_needed(turn, self.days), reason="meals")
        left = self.days
        while left:
            days = 1 if turn.rules.weather_kind(turn.calendar.weather).halts else left
            self.pass_days(turn, days)
            weather_at_dawn(turn)
            left -= days
        for character in turn.party.members:
            turn.change("fatigue", -turn.rules.upkeep.good_recovery * self.days, character, "rest")
            turn.mark(SLEEPLESS, 0, character.name)
        turn.mark(UNFED_MOUNTS, 0)
