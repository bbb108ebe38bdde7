"""What a run did can be read afterwards, by those who may see its result."""

from pathlib import Path

from scheduler.tasks import transcripts
from tests.harness import ask, operate, slash
from tests.loopback import Model, call
from tests.scheduler.working import WorkingScheduler


def test_it_opens_in_private_from_the_thread(bot, start, model, ann, ops, tmp_path):
    Path("notes.txt").write_text(f"the key is {Model.KEY}\n" + "filler line\n" * 500)
    model.script = [call("read_file", path="notes.txt"), "All is well."]
    start(workdir=str(tmp_path))
    result = ops.wait_for("All is well.")
    first = ann.wait_for("Transcript of", after=ann.click(result, "Transcript"))
    assert first.ephemeral
    assert 'The agent called read_file {"path": "notes.txt"}\nthe key is ***' in first.shown
    ann.click(first, "Next")
    assert "Result:\nAll is well." in ann.wait_for("Page 2 of 2").shown
    assert "All is well." in result.shown
    assert ann.wait_for("Page 1 of 2", after=ann.say("show the transcript", thread=result)).ephemeral
    assert len(model.requests) == 2


def test_only_those_who_may_see_the_result_can_open_it(bot, start, model, ann, bob, ops):
    model.script = [call("get_scheduled_task"), "For Ann alone."]
    id = start(to=ann.id, at=None, cron="0 9 * * *")
    bot.operate("run", which=id)
    run = bot.wait_run(id, "completed")["id"]
    assert "For Ann alone." in slash(ann, f"history {id} --transcript", "Transcript of").shown
    bot.operate("edit", which=id, to=ops.id)
    ops.add(bob)
    for which in (run, id):
        assert "alone" not in ask(bob, f"history {which} --transcript").shown


def test_the_command_line_gives_all_of_a_long_output(url, shell):
    scheduler = WorkingScheduler(url)
    run = scheduler.do("seq 20000")
    assert "\n10000\n" not in run.output
    [entry] = operate(scheduler.db, "history", which=run.id, transcript=True)["transcript"]
    assert entry["text"].splitlines()[:-1] == [str(number) for number in range(1, 20001)]
    printed = shell.run("history", run.schedule_id, "--transcript", WHENBOT_DATABASE_URL=url).stdout
    assert "\n10000\n" in printed


def test_it_has_each_step_and_the_reviewer(url, model):
    scheduler = WorkingScheduler(url, **model.settings)
    model.script = ["Fine.", call("report_agent_outcome", status="completed", fields={"verdict": "accept"})]
    run = scheduler.do("- run: echo hi\n- agent: look", "steps", reviewer="default")
    entries = operate(scheduler.db, "history", which=run.id, transcript=True)["transcript"]
    assert [(one["kind"], one["agent"], one["text"]) for one in entries] == [
        ("command", "", "hi\n(exit status 0)"),
        ("words", "agent", "Fine."),
        ("call", "reviewer", "Recorded."),
    ]


def test_only_the_newest_runs_keep_theirs(url, monkeypatch):
    monkeypatch.setattr(transcripts, "KEPT_RUNS", 2)
    scheduler, runs = WorkingScheduler(url), []
    id = scheduler.add_work("- run: echo hi", "steps")
    for _ in range(3):
        runs.append(scheduler.start(id))
        scheduler.worker.perform(runs[-1])
    with scheduler.db.read() as tx:
        assert [len(transcripts.of_run(tx, run)) for run in runs] == [0, 1, 1]
