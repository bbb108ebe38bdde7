"""The tools for files. No path or link leads out of the working folder, or to Whenbot's own files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scheduler.errors import Refusal
from scheduler.work import repository
from scheduler.work.job import Job
from scheduler.work.tools.tool import Tool, tool

PIECE = 16_000


def tools(job: Job) -> list[Tool]:
    def list_files(path: str = ".") -> str:
        """The files and folders at a path in the working folder."""
        with _inside(job, path) as folder:
            return "\n".join(sorted(one.name + "/" * one.is_dir() for one in folder.iterdir())) or "(empty)"

    def read_file(path: str, offset: int = 0) -> str:
        """A text file in the working folder. A long one comes in pieces: pass the offset that you are given."""
        with _inside(job, path) as file:
            if not file.is_file():
                raise Refusal(f"There is no file {path}.")
            with file.open("rb") as opened:
                opened.seek(max(offset, 0))
                text = opened.read(PIECE).decode(errors="replace")
                return text + f"\n… more from offset {opened.tell()}" * (opened.tell() < file.stat().st_size)

    def write_file(path: str, content: str) -> str:
        """Make or replace a text file in the working folder."""
        with _inside(job, path) as file:
            if file.exists() and not file.is_file():
                raise Refusal(f"{path} is not a plain file.")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(content, encoding="utf-8")
        return "Written."

    def commit_changes(message: str) -> str:
        """Commit all changes to this run's branch. What is not committed is discarded when the run ends."""
        assert job.folder
        repository.git(job.folder, "add", "--all")
        who = ("-c", "user.name=Whenbot", "-c", "user.email=whenbot@localhost")
        return repository.git(job.folder, *who, "commit", f"--message={job.setup.mask(message)}")

    if job.folder is None:
        return []
    plain = [tool(list_files, looks=True), tool(read_file, looks=True), tool(write_file, changes=True)]
    return plain + [tool(commit_changes, changes=True)] * bool(job.work.repo)


@contextmanager
def _inside(job: Job, path: str) -> Iterator[Path]:
    assert job.folder
    try:
        root, real = (Path(os.path.realpath(one)) for one in (job.folder, job.folder / path))
        if not real.is_relative_to(root):
            raise Refusal(f"{path} is outside the working folder.")
        hidden = any(
            part.lower() == ".git" or part.lower().startswith(".env") for part in real.relative_to(root).parts
        )
        if hidden or real.parts[1:2] == ("proc",) or any(_is_same(real, own) for own in job.setup.protected):
            raise Refusal(f"{path} holds settings, and is closed to agents.")
        yield real
    except (OSError, ValueError) as error:
        raise Refusal(f"{path}: {getattr(error, 'strerror', 'not a valid path')}.") from None


def _is_same(path: Path, own: Path) -> bool:
    """A hard link, and a database's side files, count too."""
    real = Path(os.path.realpath(own))
    return str(path).startswith(str(real)) or (path.exists() and real.exists() and path.samefile(real))
