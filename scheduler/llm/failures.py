"""What went wrong with a call, in the server's own words."""

import json
import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from scheduler.model.errors import Failure, PassingFailure
from scheduler.model.text import clip

if TYPE_CHECKING:
    from openai import APIStatusError

_LONGEST_COMPLAINT = 400
_MASKED_AT_MOST = 20_000  # a server may quote the whole request


class Rejected(Failure):
    """The server will not take the request until the settings are mended."""

    def __init__(self, cause: str, status: int) -> None:
        super().__init__(f"{cause} Run whenbot doctor.")
        self.cause, self.status = cause, status


def of_status(error: "APIStatusError", mask: Callable[[str], str]) -> Failure:
    status = error.status_code
    codes = [code for code in (error.code, error.type) if isinstance(code, str) and code.isidentifier()]
    opening = f"The model's server answered {status}" + (f" ({codes[0]})" if codes else "")
    cause = _with_complaint(opening, error.body, mask)
    is_busy = status in (408, 409, 429) or status >= 500
    is_out_of_money = "insufficient_quota" in codes
    if is_busy and not is_out_of_money:
        return PassingFailure(cause)
    return Rejected(cause, status)


def of_odd_reply(body: object, mask: Callable[[str], str]) -> Failure:
    """Gateways send some errors with the status 200, and a wrong address may give a web page."""
    return PassingFailure(_with_complaint("The model's server sent no usable reply", body, mask))


def of_no_connection(error: BaseException, mask: Callable[[str], str]) -> Failure:
    while cause := error.__cause__ or error.__context__:
        error = cause
    return PassingFailure(_with_complaint("The model's server did not answer", str(error), mask))


def complaint_in(body: object) -> str:
    """Servers wrap it differently: Gemini in a list, Ollama as a bare text, and a proxy in a web page."""
    match body:
        case [{"error": inner}, *_]:
            return complaint_in(inner)
        case {"error": inner} if inner:
            return complaint_in(inner)
        case {"metadata": {"raw": str(inner)}, "message": str(outer)}:  # OpenRouter, for its provider
            return f"{outer}: {inner}"
        case {"message": inner} | {"detail": inner}:
            return complaint_in(inner)
        case str() if body.lstrip().startswith("<"):
            return re.sub(r"<[^<>]*>", " ", body)
        case str():
            return body
    return json.dumps(body, ensure_ascii=False) if body else ""


def _with_complaint(opening: str, body: object, mask: Callable[[str], str]) -> str:
    # Masked before it is cut, as half a secret would not be found.
    words = " ".join(mask(complaint_in(body)[:_MASKED_AT_MOST]).split())
    return f"{opening}: “{clip(words.removesuffix('.'), _LONGEST_COMPLAINT)}”." if words else f"{opening}."
