"""DBOS, which executes slow work. Its workflows carry a run's id and nothing else."""

from collections.abc import Callable, Collection, Sequence
from datetime import datetime

from dbos import DBOS, DBOSClient

from scheduler.store.database import Database, Transaction
from scheduler.store.tables import Run, Schedule

# Pinned, because DBOS leaves behind pending work of any other version.
VERSION = "1"
RUNS_AT_ONCE = 64
_WORKFLOW = "perform"


class Engine:
    def __init__(
        self, db: Database, node: str, queues: Sequence[str], perform: Callable[[str], None]
    ) -> None:
        url = db.url.render_as_string(hide_password=False)
        DBOS(
            config={
                "name": "whenbot",
                "system_database_url": url,
                "application_version": VERSION,
                "executor_id": node,
                # Stopping waits for one round of this, and Whenbot sends no notifications through DBOS.
                "notification_listener_polling_interval_sec": 0.05,
                "use_listen_notify": False,
                "sys_db_idle_transaction_timeout_sec": 10,
                "log_level": "ERROR",
            }
        )

        # No steps: a run keeps its own checkpoints in its row, where a person's reply can reach them.
        @DBOS.workflow(name=_WORKFLOW)
        def _(run_id: str) -> None:
            perform(run_id)

        DBOS.listen_queues(queues)
        DBOS.launch()
        for queue in queues:
            DBOS.register_queue(queue, worker_concurrency=RUNS_AT_ONCE)
        self._queues = queues
        self._client = DBOSClient(system_database_engine=db.engine, application_name="whenbot", lazy=True)

    def enqueue(self, tx: Transaction, schedule: Schedule, run: Run) -> None:
        options = schedule.definition.work_options
        queue = f"host:{options.host}" if options and options.host else run.venue
        self._client.enqueue_in_transaction(
            tx, {"workflow_name": _WORKFLOW, "queue_name": queue, "app_version": VERSION}, run.id
        )

    def wake(self) -> None:
        for queue in self._queues:
            DBOS.wake_queue(queue)

    def recover(self, alive: Callable[[], Collection[str]]) -> None:
        """Queue again what dead nodes left unfinished."""
        pending = DBOS.list_workflows(status="PENDING", load_input=False, load_output=False)
        # Asked second: a node registers before it takes work, so one that is missing by now is dead.
        if pending and (dead := {str(workflow.executor_id) for workflow in pending} - set(alive())):
            DBOS.recover_workflows(list(dead))
            self.wake()

    def forget(self, before: datetime) -> None:
        while ended := DBOS.list_workflows(
            status=["SUCCESS", "ERROR", "CANCELLED"],
            end_time=before.isoformat(),
            limit=1000,
            load_input=False,
            load_output=False,
        ):
            DBOS.delete_workflows([workflow.workflow_id for workflow in ended])

    def close(self, patience: int) -> None:
        """Take no more work, and give what is running some seconds to end."""
        # It reports work that it dequeues while closing as an error, though that work is only handed on.
        DBOS.logger.setLevel("CRITICAL")
        DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=patience)
