"""Which paths an agent may reach. No path or link leads out of the working folder, or to Whenbot's own files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scheduler.model.errors import Refusal
from scheduler.tasks.work.job import Job

# The names that `is_closed` looks for, as patterns for git.
_CLOSED_NAMES = ("**/.env*", "**/.env*/**")


@contextmanager
def inside(job: Job, path: str) -> Iterator[Path]:
    """Where a path really leads. A fault in using it becomes a refusal."""
    try:
        real = Path(os.path.realpath(root(job) / path))
        if not real.is_relative_to(root(job)):
            raise Refusal(f"{path} is outside the working folder.")
        if is_closed(job, real.relative_to(root(job))):
            raise Refusal(f"{path} holds settings, and is closed to agents.")
        yield real
    except UnicodeEncodeError:
        raise Refusal("The text holds half of a surrogate pair, which cannot be written.") from None
    except (OSError, ValueError) as error:
        raise Refusal(f"{path}: {getattr(error, 'strerror', 'not a valid path')}.") from None


def root(job: Job) -> Path:
    assert job.folder
    return Path(os.path.realpath(job.folder))


def is_closed(job: Job, relative: Path) -> bool:
    if any(part.lower() == ".git" or part.lower().startswith(".env") for part in relative.parts):
        return True
    places = [root(job) / relative]
    if job.options.repo:
        places.append(_original(job) / relative)  # a worktree has a copy of settings that are committed
    return any(
        place.parts[1:2] == ("proc",) or any(_is_same(place, own) for own in job.setup.protected)
        for place in places
    )


def pathspec(job: Job, path: str) -> str:
    """For git, of a path that is open."""
    with inside(job, path) as real:
        return f":(literal){real.relative_to(root(job))}"


def closed_pathspecs(job: Job, *, exclude: bool = False) -> list[str]:
    """For git, of all closed paths that it could show."""
    magic = "exclude," if exclude else ""
    top = _original(job) if job.options.repo else root(job)
    own = (Path(os.path.realpath(one)) for one in job.setup.protected)
    return [
        *(f":({magic}glob,icase){name}" for name in _CLOSED_NAMES),
        *(f":({magic}literal){path.relative_to(top)}" for path in own if path.is_relative_to(top)),
    ]


def _original(job: Job) -> Path:
    """What the worktree is a copy of: the whole repository, even if the task names a folder in it."""
    named = Path(job.options.repo)
    return next((one for one in (named, *named.parents) if os.path.lexists(one / ".git")), named)


def _is_same(path: Path, own: Path) -> bool:
    """A hard link, and a database's side files, count too."""
    real = Path(os.path.realpath(own))
    if str(path).startswith(str(real)):
        return True
    try:
        return path.samefile(real)
    except OSError:
        return False
