"""Steps in short, in the words of their YAML, for the person who approves them."""

from scheduler.model.text import clip
from scheduler.tasks.steps.step import (
    AcquireStep,
    AgentStep,
    AskStep,
    IfStep,
    LoopStep,
    PostStep,
    ReleaseStep,
    RunStep,
    SimpleStep,
    Step,
    SwitchStep,
)

_WIDTH = 70


def of(steps: list[Step]) -> str:
    return "\n".join(_lines(steps))


def _lines(steps: list[Step]) -> list[str]:
    return [line for step in steps for line in _step_lines(step)]


def _step_lines(step: Step) -> list[str]:
    match step:
        case IfStep():
            lines = [f"if {clip(step.as_written, _WIDTH)}", *_indented(_lines(step.then))]
            return lines + _labelled("else", step.otherwise)
        case SwitchStep():
            cases = [line for value, branch in step.cases.items() for line in _labelled(value, branch)]
            cases += _labelled("default", step.default)
            return [f"switch {clip(step.reference, _WIDTH)}", *_indented(cases)]
        case LoopStep():
            until = f" times at most, until {step.until}" if step.until else ""
            return [f"loop {step.most_laps}{until}", *_indented(_lines(step.body))]
        case _:
            return [_line(step)]


def _line(step: SimpleStep) -> str:
    match step:
        case AgentStep():
            gives = f" → {', '.join(step.fields)}" if step.fields else ""
            return f"agent {clip(step.task, _WIDTH)}{gives}"
        case RunStep():
            return f"run {step.command.strip()}"  # whole, as that is what is approved
        case AskStep():
            return f"ask {clip(step.question, _WIDTH)}"
        case PostStep():
            return f"post {clip(step.text, _WIDTH)}"
        case AcquireStep():
            return f"acquire {clip(step.queue, _WIDTH)}"
        case ReleaseStep():
            return f"release {clip(step.queue, _WIDTH)}"


def _labelled(label: str, branch: list[Step]) -> list[str]:
    if not branch:
        return []
    return [f"{label}:", *_indented(_lines(branch))]


def _indented(lines: list[str]) -> list[str]:
    return [f"  {line}" for line in lines]
