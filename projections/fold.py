"""A table of what each type of event does to a projection."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, Generic, Self, TypeVar

from journal.model.events.base import Event

S = TypeVar("S")
Step = TypeVar("Step", bound=Callable[..., None])


class Fold(Generic[S]):
    """Looks steps up by exact type, which is several times quicker than `match`."""

    def __init__(self) -> None:
        self._steps: dict[type[Event], list[tuple[str, Callable[[Any, Any], None]]]] = {}
        """Each with the path of attributes to the part of the projection that it changes."""
        self._ready: dict[
            type[Event], list[tuple[Callable[[S], Any], Callable[[Any, Any], None]]]
        ] = {}

    def on(self, *types: type[Event]) -> Callable[[Step], Step]:
        def register(step: Step) -> Step:
            for kind in types:
                self._add(kind, "", step)
            return step

        return register

    def include(self, **parts: "Fold[Any]") -> Self:
        """Take over the steps of the projections held in these attributes."""
        for name, fold in parts.items():
            for kind, steps in fold._steps.items():
                for path, step in steps:
                    self._add(kind, f"{name}.{path}".rstrip("."), step)
        return self

    def _add(self, kind: type[Event], path: str, step: Callable[[Any, Any], None]) -> None:
        self._steps.setdefault(kind, []).append((path, step))
        self._ready.setdefault(kind, []).append((attrgetter(path) if path else _itself, step))

    def apply(self, projection: S, events: Iterable[Event]) -> None:
        steps_for = self._ready.get
        for event in events:
            for part, step in steps_for(type(event), ()):
                step(part(projection), event)


def _itself(projection: S) -> S:
    return projection
