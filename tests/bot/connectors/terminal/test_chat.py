import asyncio
import os
import pty
import re
import select
import termios

from scheduler.store.database import Database
from tests.harness import operate, soon
from tests.waiting import until


def test_the_main_job_through_pipes(shell):
    chat = shell.start()
    chat.stdin.write("remind me in 4 seconds to stretch\napprove\nask me in 5 seconds what I shipped\n1\n")
    until(lambda: "⏰ stretch" in chat.output() and "❓ What did you ship?" in chat.output())
    chat.kill()
    again = shell.run("chat", input="the login page, today\n").stdout
    assert "What did you ship?" in again
    assert "kept your answer" in again
    assert shell.json("history")[0]["replies"][0]["text"] == "the login page, today"


def test_a_proposal_is_still_there_next_time_and_can_be_edited(shell):
    shell.run(input="remind me every weekday at 9 to plan\n")
    shell.run(input="edit\nmake it 10\nApprove\n")
    assert [row["cron"] for row in shell.json("list")] == ["0 10 * * 1-5"]
    assert "Deleted" in shell.run(input="delete the plan reminder\n1\n").stdout


def test_a_script_sees_the_result_of_its_last_run(shell):
    done = shell.run(input="every night at 2 run `echo $((6 * 7))`\napprove\nrun it now\n")
    assert "\n42\n" in done.stdout
    assert done.stderr == ""


def test_a_message_that_arrives_does_not_take_a_number_that_is_showing(shell):
    chat = shell.start()
    chat.stdin.write("remind me tomorrow at 9am to plan\n")
    until(lambda: "[1] Approve" in chat.output())
    shell.run("add", "--at", soon(0), "blink \x1b[2J")
    until(lambda: "[4] Done" in chat.output())
    chat.stdin.write("1\n")
    until(lambda: "Approved" in chat.output())
    assert "\x1b" not in chat.output()


def test_a_schedule_for_this_session_ends_with_it_even_in_a_crash(shell):
    request = "remind me every 20 minutes to blink for this session only\napprove\n"
    shell.run(input=request)
    assert shell.json("list") == []
    chat = shell.start()
    chat.stdin.write(request)
    until(lambda: "Approved" in chat.output())
    chat.kill()
    chat.wait()
    assert "Nothing is scheduled" in shell.run(input="list\n").stdout


def test_a_reminder_arrives_while_a_line_is_being_edited(shell, url):
    ours, theirs = pty.openpty()
    modes, seen = termios.tcgetattr(theirs), bytearray()

    def read_until(text):
        """Reads no further, so a long message is still being printed when the next key comes."""
        while text not in re.sub(r"\x1b\[[\d;?]*\w", "", seen.decode(errors="replace")):
            assert select.select([ours], [], [], 15)[0], seen
            seen.extend(os.read(ours, 256))

    def has_ended():
        while select.select([ours], [], [], 0)[0]:
            os.read(ours, 65536)
        return chat.poll() is not None

    with os.fdopen(ours, "wb", buffering=0) as keyboard, os.fdopen(theirs, "rb") as terminal:
        env = {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        chat = shell.launch([], env, stdin=terminal, stdout=terminal, stderr=terminal)
        try:
            read_until("›")
            keyboard.write(b"hex")
            read_until("hex")
            operate(Database(url), "add", at=soon(0), task="blink " + "🙂" * 3900)
            read_until("⏰ blink")
            keyboard.write(b"\x7flp\r")
            read_until("Tell me what and when")
            keyboard.write(b"\x04")
            until(has_ended)
        finally:
            chat.kill()
        assert chat.returncode == 0
        assert termios.tcgetattr(terminal) == modes


def test_words_approve_only_cards_that_the_chat_has_shown(shell):
    async def assist():
        async with shell.mcp() as client:
            for request in ("every night at 2 run `make clean`", "remind me every Friday to vote"):
                assert not (await client.call_tool("propose_schedule", {"request": request})).is_error

    asyncio.run(assist())
    said = shell.run(input="approve all\napprove all\napprove\n").stdout
    assert "make clean" not in said
    assert [row["task"] for row in shell.json("list")] == ["vote"]
