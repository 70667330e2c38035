"""A table of what each type of event does to a projection."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, Generic, Self, TypeAlias, TypeVar

from journal.model.events.base import Event

S = TypeVar("S")
Step = TypeVar("Step", bound=Callable[..., None])


_Bound: TypeAlias = tuple[str, Callable[[Any], Any] | None, Callable[[Any, Any], None]]
"""The path of attributes to a part of the projection, its getter, and the step that changes it."""


class Fold(Generic[S]):
    """Looks steps up by exact type, which is several times quicker than `match`."""

    def __init__(self) -> None:
        self._steps: dict[type[Event], list[_Bound]] = {}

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
                for path, _, step in steps:
                    self._add(kind, f"{name}.{path}".rstrip("."), step)
        return self

    def _add(self, kind: type[Event], path: str, step: Callable[[Any, Any], None]) -> None:
        bound = path, attrgetter(path) if path else None, step
        self._steps.setdefault(kind, []).append(bound)

    def apply(self, projection: S, events: Iterable[Event]) -> None:
        steps_for = self._steps.get
        for event in events:
            for _, part, step in steps_for(type(event), ()):
                step(part(projection) if part else projection, event)
