"""What a schedule's secret address is for. A schedule has one of these beside its timing, or no address."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

MAX_CALLER = 80
SHORTEST_SILENCE, LONGEST_SILENCE = 60, 366 * 86400


class OnCall(BaseModel, frozen=True, extra="forbid"):
    """Each call starts the task, as the timing's starts do."""

    kind: Literal["call"]
    caller: str = Field(default="", max_length=MAX_CALLER, pattern=r"^[^\x00-\x1f]*$")  # such as "CI"


class OnSilence(BaseModel, frozen=True, extra="forbid"):
    """A job calls to show that it is alive. The task's text names the job."""

    kind: Literal["silence"]
    # How long it may go without calling. If None, each start of the timing is a deadline.
    seconds: Annotated[int, Field(ge=SHORTEST_SILENCE, le=LONGEST_SILENCE)] | None = None


HookTrigger = Annotated[OnCall | OnSilence, Field(discriminator="kind")]
