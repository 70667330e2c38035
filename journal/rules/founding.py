"""The first entry of a campaign."""

from journal.model.events.base import Event
from journal.model.events.public import CampaignStarted, WeatherChanged
from journal.model.events.secret import SeedSet
from journal.model.hexes import Grid
from journal.model.refusal import pick
from journal.rules.in_force import rules_for
from journal.rules.names import checked_name
from journal.rules.registry import SYSTEMS


def found_campaign(name: str, system: str, grid: Grid, seed: str) -> tuple[Event, ...]:
    system = pick(system, SYSTEMS, "rule system")
    return (
        CampaignStarted(name=checked_name(name, "campaign's name"), system=system, grid=grid),
        SeedSet(seed=seed),
        WeatherChanged(weather=rules_for(system).first_weather),
    )
