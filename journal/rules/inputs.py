"""The rolls and questions that every rule system shares."""

from journal.rules.system import Die, Question

DICE = Die("dice", "any", "A free roll, or an amount given as dice")
TERRAIN = Question("terrain", "a terrain, or impassable", "The terrain of a hex that has none")
REALISE = Question("realise", "yes, no", "Whether a lost party notices that its map is wrong")
COURSE = Question("course", "a direction or hex", "Where a party heads once it finds the way")

SHARED_INPUTS = (DICE, TERRAIN, REALISE, COURSE)
