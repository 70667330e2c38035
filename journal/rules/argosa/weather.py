"""The daily shift in the weather, and the running description that it moves."""

from journal.model.events.public import WeatherChanged
from journal.model.events.secret import ResultRolled
from journal.rules.argosa import marks
from journal.rules.argosa.checks import ArgosaTurn
from journal.rules.argosa.inputs import WEATHER

_EXTREME = 2


def shift_weather(turn: ArgosaTurn, dice: str = "", modifier: int = 0) -> None:
    rules = turn.rules.weather
    modifier += rules.modifier
    rolled = turn.dice.roll(WEATHER, f"{dice or rules.dice}{f'{modifier:+}' if modifier else ''}")
    shift = rules.shifts[max(1, min(rolled.total, len(rules.shifts))) - 1]
    turn.emit(ResultRolled(title="Weather", working=rolled.working, result=shift.name))
    if not (shift.heat or shift.wet or shift.sky):
        return
    words = []
    for mark, change, scale in (
        (marks.HEAT, shift.heat, rules.heat),
        (marks.WET, shift.wet, rules.wet),
    ):
        level = max(-_EXTREME, min(turn.state.secrets.mark(mark) + change, _EXTREME))
        turn.mark(mark, level)
        words.append(scale[level + _EXTREME])
    weather = ", ".join(filter(None, (*words, shift.sky))) or turn.rules.first_weather
    if weather != turn.calendar.weather:
        turn.emit(WeatherChanged(weather=weather))
