"""A fork stands in for a new interpreter, so a test must not be able to tell them apart."""

import signal
import subprocess
from pathlib import Path

import pytest

from tests.shell import Shell, python
from tests.waiting import until


@pytest.mark.parametrize(
    ("args", "ok"),
    [
        (["parse", "--now", "2027-01-04T10:00:00+00:00", "tomorrow at 9am"], True),
        (["no-such-command"], False),
    ],
)
def test_a_fork_answers_like_a_new_interpreter(url, args, ok):
    forked = Shell(url).run(*args, ok=ok, TZ="Asia/Tokyo")
    plain = Shell(url, plain=True).run(*args, ok=ok, TZ="Asia/Tokyo")
    assert forked.returncode == plain.returncode
    assert forked.stdout == plain.stdout
    assert forked.stderr == plain.stderr


def test_each_fork_finds_its_own_data_folder(tmp_path):
    for name in ("one", "two"):
        Shell("").run("add", "--when", "tomorrow", "x", XDG_DATA_HOME=str(tmp_path / name))
        assert (tmp_path / name / "whenbot/whenbot.db").exists()


def test_a_fork_can_be_stopped_and_killed(shell):
    process = shell.start("import", "-")
    process.send_signal(signal.SIGSTOP)
    with pytest.raises(subprocess.TimeoutExpired):
        process.wait(0.01)
    process.kill()
    assert until(process.poll) == -signal.SIGKILL


def test_the_stand_in_for_python_passes_on_streams_variables_and_the_exit_status():
    Path("script.py").write_text(
        "import os, sys; print(input(), os.environ['WHO'], sys.argv[1]); sys.exit(3)"
    )
    done = subprocess.run(python("script.py", "c"), input=b"a\n", env={"WHO": "b"}, capture_output=True)
    assert done.stdout == b"a b c\n"
    assert done.returncode == 3


def test_another_module_path_is_obeyed(shell):
    Path("other/bot").mkdir(parents=True)
    Path("other/bot/__init__.py").touch()
    Path("other/bot/__main__.py").write_text("print('another bot')")
    assert shell.run(PYTHONPATH="other").stdout == "another bot\n"
