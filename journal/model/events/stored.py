"""The closed set of events that a campaign file can hold, told apart by `kind`."""

from types import ModuleType
from typing import TYPE_CHECKING, Annotated, Union

from pydantic import Field

from journal.model.events import public, secret
from journal.model.events.base import Event


def _events_in(module: ModuleType) -> list[type[Event]]:
    return [
        value
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, Event)
        and not value.__pydantic_fields__["kind"].is_required()
    ]


EVENT_TYPES = (*_events_in(public), *_events_in(secret))

if TYPE_CHECKING:
    StoredEvent = Event
else:
    # A field typed as the base class would save each event without its own fields.
    StoredEvent = Annotated[Union[EVENT_TYPES], Field(discriminator="kind")]  # noqa: UP007
