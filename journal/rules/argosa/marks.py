"""The names under which these rules remember things."""

# For the day.
DUSK_DONE = "dusk done"
EVENT_ROLLED = "event rolled"
HAD_EVENT = "had an event"
CAMPED = "camped"
DISCORD = "discord"
QUIET_CAMP = "quiet camp"
HEARTENED = "heartened"
FED = "fed"
FARE_PAID = "fare"
GUIDED_TODAY = "guided today"
GUIDE_BONUS_WON = "guide's bonus won"
GUIDE_BONUS_LEFT = "guide's bonus left"
RIDE_BONUS_USED = "mounts' or wagon's bonus used"
SUPPORT_TRIED = "support tried"
SUPPORTED = "supported"

# For the day, and shown to the referee with the value filled in.
EXTRA_WATCHES = "the weather adds {} to the watches for each hex"
EXTRA_RATIONS = "the weather adds {} to each character's rations"
HARD_FORAGING = "the weather gives Foragers disadvantage"
NO_HEALING = "the weather stops healing tonight"

# Until the party is in another hex. A direction is kept as its place clockwise, from 1.
ATTEMPT = "heading attempted"
BEARING = "heading truly taken"

# Until a rule clears them.
HEAT = "heat"
WET = "wet"
TENDED = "tended"
REROLL_RESTORED = "Reroll restored this journey"


def crossing_at(hex: str) -> str:
    return f"crossing at {hex}"


def toxin_ends(toxin: str) -> str:
    return f"{toxin} ends"
