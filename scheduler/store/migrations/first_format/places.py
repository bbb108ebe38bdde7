"""From Slack's bare ids to keys."""


def within(workspace: str) -> str:
    return f"{workspace}:" if workspace in ("slack", "terminal") else f"slack:{workspace}"


def workspace_key(workspace: str) -> str:
    return f"workspace:{within(workspace)}"


def is_person(id: str) -> bool:
    return id.startswith(("U", "W"))


def mention(id: str) -> str:
    return f"<@{id}>" if is_person(id) else id


def person(workspace: str, id: str) -> str:
    return "local" if id == "terminal" else f"person:{within(workspace)}/{id}"


def place(workspace: str, id: str) -> str:
    if id == "terminal" or is_person(id):
        return person(workspace, id)
    return f"channel:{within(workspace)}/{id}"


def principal(workspace: str, id: str) -> str:
    if id == "operator":
        return "operator"
    if id == "whenbot":
        return "system:"
    if id.startswith("run "):
        return f"system:{id.removeprefix('run ')}"
    return person(workspace, id)


def workspace_in(key: str) -> str:
    """The name that the first format had for the workspace with this key."""
    _, service, id = key.split(":", 2)
    return id or service
