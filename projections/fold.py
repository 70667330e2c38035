"""A table of what each type of event does to a projection."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from journal.model.events.base import Event

S = TypeVar("S")
Step = TypeVar("Step", bound=Callable[..., None])


class Fold(Generic[S]):
    """Looks steps up by exact type, which is several times quicker than `match`."""

    def __init__(self) -> None:
        self.steps: dict[type[Event], Callable[[S, Any], None]] = {}

    def on(self, *types: type[Event]) -> Callable[[Step], Step]:
        def register(step: Step) -> Step:
            self.steps.update(dict.fromkeys(types, step))
            return step

        return register

    def __call__(self, projection: S, event: Event) -> None:
        if step := self.steps.get(type(event)):
            step(projection, event)
