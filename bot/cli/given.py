"""What only the command line can be given: the names of files, and a service's own markup."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from bot.boundary import attachments, storable
from bot.boundary.fields import Fields
from bot.connectors import known
from scheduler.model.definition import Kind
from scheduler.model.errors import Refusal
from scheduler.model.principals import WorkspaceId
from scheduler.model.work.agent_messages import Image


def with_files(values: Mapping[str, object]) -> Mapping[str, object]:
    """With the files that `steps` and `attach` name read in."""
    rest = {name: value for name, value in values.items() if name not in ("steps", "attach")}
    steps, attach = values.get("steps"), values.get("attach", [])
    if not (isinstance(steps, str | None) and isinstance(attach, list | tuple)):
        raise Refusal("“steps” takes a file's name, and “attach” a list of them.")
    if steps:
        rest.update(kind=Kind.STEPS, task=_text_of(Path(steps)), words=None)
    if attach:
        paths = {Path(str(name)): None for name in attach}
        files = {path.name: _attachment(path) for path in paths}
        rest["files"] = {name: one for name, one in files.items() if isinstance(one, str)}
        rest["images"] = {name: one for name, one in files.items() if isinstance(one, Image)} or None
        if len(files) < len(paths):
            raise Refusal("Two attached files have the same name. Rename one of them.")
    return rest


def with_channels(fields: Fields, workspace: WorkspaceId) -> Fields:
    """A task may name a channel in the service's markup. It can notify nobody that way."""
    if not isinstance(fields.task, str) or fields.kind in (Kind.SHELL, Kind.STEPS):
        return fields
    return replace(fields, task=known.SERVICES[workspace.service].notation.read(workspace, fields.task, ()))


def _attachment(path: Path) -> Image | str:
    try:
        content = attachments.content_of(path.read_bytes())
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None
    return _text_of(path) if content is None else content  # which says what is wrong with it


def _text_of(path: Path) -> str:
    try:
        text = path.read_text("utf-8-sig")
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Refusal(f"Only UTF-8 text files can be used, and {path} is not one.") from None
    storable.check(text, str(path))
    return text
