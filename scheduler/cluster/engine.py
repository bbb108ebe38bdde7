"""DBOS, which executes slow work. Its workflows carry a run's id and nothing else."""

import time
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager, nullcontext
from datetime import datetime

from dbos import DBOS, DBOSClient, EnqueueOptions, WorkflowStatus
from sqlalchemy import Engine as Pool

from scheduler.cluster import heartbeat
from scheduler.store.database import Database, Transaction
from scheduler.store.tables import Run, Schedule
from scheduler.tasks.work import absent_hosts

# Pinned, because DBOS leaves behind pending work of any other version.
VERSION = "1"
# For each queue of a node. What one owner cannot take stays free for the others.
RUNS_AT_ONCE, RUNS_OF_ONE_OWNER = 256, 64
# Seconds between looks at unfinished workflows, unless a node has come or gone.
REVIEW = 10.0
# A node wakes its queues for the work that it adds, so it polls only for what other nodes add or leave.
_POLL, _POLL_AS_HOST = 5.0, 1.0
_PUT_OFF_AT_A_TIME = 20  # as the node's other chores wait meanwhile
_WORKFLOW = "perform"
_HOST = "host:"


class Engine:
    def __init__(
        self, db: Database, node: str, queues: Sequence[str], perform: Callable[[str], None]
    ) -> None:
        self._db, self._queues = db, queues
        self._nodes_seen: set[str] = set()
        self._next_review = time.monotonic()
        self._pool: Pool | None = None
        launching: AbstractContextManager[None] = nullcontext()
        if db.url.get_backend_name() == "postgresql":
            from scheduler.cluster import engine_connections

            self._pool = engine_connections.open_pool(db.url)
            launching = engine_connections.launching_alone(self._pool)
        dbos = DBOS(
            config={
                "name": "whenbot",
                "system_database_url": db.url.render_as_string(hide_password=False),
                "system_database_engine": self._pool,
                "application_version": VERSION,
                "executor_id": node,
                # Stopping waits for one round of this, and Whenbot sends no notifications through DBOS.
                "notification_listener_polling_interval_sec": 0.05,
                "use_listen_notify": False,
                "log_level": "ERROR",
            }
        )
        # Whenbot uses none of DBOS's delays, timeouts or schedules. Their threads would query each second and
        # keep a transaction open for good, and no setting turns them off.
        dbos._background_jobs_stop_event.set()

        # No steps: a run keeps its own checkpoints in its row, where a person's reply can reach them.
        @DBOS.workflow(name=_WORKFLOW)
        def _(run_id: str) -> None:
            perform(run_id)
            self.wake()

        DBOS.listen_queues(queues)
        with launching:
            DBOS.launch()
        for queue in queues:
            DBOS.register_queue(
                queue,
                worker_concurrency=RUNS_AT_ONCE,
                partition_worker_concurrency=RUNS_OF_ONE_OWNER,
                polling_interval_sec=_POLL_AS_HOST if queue.startswith(_HOST) else _POLL,
            )
        self._client = DBOSClient(system_database_engine=db.engine, application_name="whenbot", lazy=True)
        self.wake()

    def enqueue(self, tx: Transaction, schedule: Schedule, run: Run) -> None:
        options = schedule.definition.work_options
        queue = f"{_HOST}{options.host}" if options and options.host else run.venue
        self._client.enqueue_in_transaction(tx, _place_in(queue, share=schedule.owner.key), run.id)

    def wake(self) -> None:
        for queue in self._queues:
            DBOS.wake_queue(queue)

    def recover(self, alive: Callable[[], Collection[str]]) -> None:
        """See to the work that no live node will finish. Most calls cost only one of `alive`."""
        nodes = set(alive())
        if nodes == self._nodes_seen and time.monotonic() < self._next_review:
            return
        self._take_over_from_the_dead(alive)
        queued = DBOS.list_workflows(status="ENQUEUED", load_output=False)
        for workflow in queued:
            if workflow.queue_partition_key is None:
                self._give_a_share(workflow)
        self._put_off_for_absent_hosts([one for one in queued if _host_of(one) and one.queue_partition_key])
        self._nodes_seen, self._next_review = nodes, time.monotonic() + REVIEW

    def _take_over_from_the_dead(self, alive: Callable[[], Collection[str]]) -> None:
        pending = DBOS.list_workflows(status="PENDING", load_input=False, load_output=False)
        # Asked second: a node registers before it takes work, so one that is missing by now is dead.
        if pending and (dead := {str(workflow.executor_id) for workflow in pending} - set(alive())):
            DBOS.recover_workflows(list(dead))
            self.wake()

    def _give_a_share(self, workflow: WorkflowStatus) -> None:
        """Version 0.1 queued work under no owner, and DBOS would never take that from a shared-out queue."""
        options = _place_in(str(workflow.queue_name), share="version 0.1")
        # With a fixed id, it is queued once however many nodes do this.
        options["workflow_id"] = f"{workflow.workflow_id} again"
        with self._db.write(quiet=True) as tx:
            self._client.enqueue_in_transaction(tx, options, _run_of(workflow))
        DBOS.cancel_workflow(workflow.workflow_id)
        self.wake()

    def _put_off_for_absent_hosts(self, for_hosts: Sequence[WorkflowStatus]) -> None:
        if not for_hosts:
            return
        with self._db.read() as tx:
            present = _present_hosts(tx)
        absent = [workflow for workflow in for_hosts if _host_of(workflow) not in present]
        for workflow in absent[:_PUT_OFF_AT_A_TIME]:
            with self._db.write() as tx:
                run = tx.get(Run, _run_of(workflow))
                # Asked again with the run locked, as a host that has just come may have begun it.
                if _host_of(workflow) in _present_hosts(tx):
                    continue
                if run:
                    absent_hosts.put_off(tx, run, _host_of(workflow))
            DBOS.cancel_workflow(workflow.workflow_id)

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
        if self._pool:
            self._pool.dispose()


def _place_in(queue: str, *, share: str) -> EnqueueOptions:
    return {
        "workflow_name": _WORKFLOW,
        "queue_name": queue,
        "queue_partition_key": share,
        "app_version": VERSION,
    }


def _present_hosts(tx: Transaction) -> set[str | None]:
    return {node.host for node in heartbeat.alive(tx)}


def _host_of(workflow: WorkflowStatus) -> str:
    """Empty if any node may do it."""
    return str(workflow.queue_name).partition(_HOST)[2]


def _run_of(workflow: WorkflowStatus) -> str:
    assert workflow.input
    return str(workflow.input["args"][0])
