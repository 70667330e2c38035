"""Searching, camping, resting and waiting."""

from typing import Annotated

from journal.model.commands import Argument, Option
from journal.model.dates import WATCHES
from journal.model.events.public import CampMade, DaysPassed, HexSearched
from journal.model.knowledge import Knowledge
from journal.model.refusal import Refusal
from journal.model.wording import amount, counted
from journal.rules.names import checked_name, present_character
from journal.rules.oswr.checks import Checked, OswrTurn, check
from journal.rules.oswr.day import SLEEPLESS, end_watch, weather_at_dawn
from journal.rules.oswr.inputs import CHECK
from journal.rules.oswr.system import UNFED_MOUNTS
from journal.rules.sight import learn
from journal.rules.turn import Play

Watches = Annotated[int, Argument("WATCHES", "How many", min=1, max=600)]
_CAMP_SOUGHT = "camp sought"


def _pass(turn: OswrTurn, watches: int, activity: str, again: str) -> None:
    for left in reversed(range(watches)):
        end_watch(turn, activity)
        if turn.interrupted and left:
            rest = counted(left, "watch", "watches")
            turn.advice.append(f"Stopped for the encounter with {rest} to go. `{again}` goes on.")
            return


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
        turn.emit(CampMade(who=seeker.name, good=outcome.passed))
        turn.mark(_CAMP_SOUGHT, 1, lasts="today")


class Rest(Play):
    """Rest for a watch or more. Two in a day are a night's sleep."""

    examples = ("rest", "rest 2")
    passes_time = True

    watches: Watches = 1

    def decide(self, turn: OswrTurn) -> None:
        _pass(turn, self.watches, "rest", "rest")


class Wait(Play):
    """Pass a watch or more awake."""

    examples = ("wait", "wait 3")
    passes_time = True

    watches: Watches = 1

    def decide(self, turn: OswrTurn) -> None:
        _pass(turn, self.watches, "wait", "wait")


class Night(Play):
    """Rest until dawn, with the night's hazard and the day's upkeep.

    It stops at an encounter so that you can play it, and `night` again goes on.
    """

    examples = ("night", "night hazard=5", "night interrupted=yes woken.Ada=12")
    passes_time = True

    def decide(self, turn: OswrTurn) -> None:
        _pass(turn, WATCHES - len(turn.calendar.activities), "rest", "night")


class Downtime(Play):
    """Pass days in safety, to the dawn so many days on.

    Nothing is rolled. They are fed and sheltered, so Fatigue heals and their Supply is untouched.
    """

    examples = ("downtime 7", "downtime 3 carousing in Greyford", "downtime 2 --eat")
    passes_time = True

    days: Annotated[int, Argument("DAYS", "How many, counting today", min=1, max=3660)]
    doing: Annotated[list[str] | None, Argument("DOING", "For the players' recap")] = None
    eat: Annotated[bool, Option("They live on their own Supply")] = False

    def decide(self, turn: OswrTurn) -> None:
        if self.eat:
            food = turn.system.food(turn.party, turn.rules)
            if (needed := food.daily * self.days) > food.held:
                raise Refusal(
                    f"That takes {amount(needed, 'supply')}, and the party has {food.held}.",
                    "Pass fewer days, or use `night` to play out the hunger.",
                )
            turn.change("supply", -needed, reason="meals")
        doing = checked_name(" ".join(self.doing), "description") if self.doing else ""
        turn.emit(DaysPassed(days=self.days, doing=doing))
        for character in turn.party.members:
            turn.change("fatigue", -turn.rules.upkeep.good_recovery * self.days, character, "rest")
            turn.mark(SLEEPLESS, 0, character.name)
        turn.mark(UNFED_MOUNTS, 0)
        weather_at_dawn(turn)
