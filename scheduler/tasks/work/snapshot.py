"""Takes a run's state back to how it was, when the transaction that changed it did not commit."""

from pydantic import BaseModel

from scheduler.model.work.work_state import WorkState


class Snapshot:
    """It restores in place, because the running task holds on to parts of the state."""

    def __init__(self, state: WorkState) -> None:
        self._lists: list[tuple[list[object], list[object]]] = []
        self._dicts: list[tuple[dict[str, object], dict[str, object]]] = []
        self._note(state)

    def restore(self) -> None:
        for items, were in self._lists:
            items[:] = were
        for values, before in self._dicts:
            values.clear()
            values.update(before)

    def _note(self, part: object) -> None:
        if isinstance(part, BaseModel):
            self._note(vars(part))
        elif isinstance(part, dict):
            self._dicts.append((part, dict(part)))
            for value in part.values():
                self._note(value)
        elif isinstance(part, list):
            self._lists.append((part, list(part)))
            for item in part:
                self._note(item)
