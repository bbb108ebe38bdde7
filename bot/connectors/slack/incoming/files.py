"""Files that people send with a message."""

from typing import Any
from urllib.parse import urlsplit

from slack_sdk.web.async_client import AsyncWebClient

from bot.boundary import storable
from bot.boundary.attachments import SentFile

_SLACKS_HOSTS = ("files.slack.com", "files.slack-gov.com")
# A larger picture, or one of another kind such as a phone's HEIC, is taken as Slack has scaled it.
_LARGEST_ORIGINAL = 400_000
_TAKEN_AS_THEY_ARE = ("image/png", "image/jpeg", "image/gif", "image/webp", "image/svg+xml")
_SCALED = ("thumb_1024", "thumb_960", "thumb_800", "thumb_720", "thumb_480", "thumb_360")


def sent_with(message: dict[str, Any]) -> tuple[SentFile, ...]:
    return tuple(
        SentFile(file["id"], storable.readable(file.get("name") or file["id"]))
        for file in message.get("files") or ()
    )


async def download(client: AsyncWebClient, id: str, at_most: int) -> bytes | None:
    # The message's own copy of these facts is incomplete in a shared channel, and before a picture is scaled.
    file: dict[str, Any] = (await client.files_info(file=id))["file"]
    address = _address(file)
    # The token goes with the request, and the address of a file on Google Drive or the like is anybody's choice.
    theirs, api = urlsplit(address), urlsplit(client.base_url)
    is_slacks = theirs.scheme == "https" and theirs.netloc in _SLACKS_HOSTS
    if file.get("is_external") or not (
        is_slacks or (theirs.scheme, theirs.netloc) == (api.scheme, api.netloc)
    ):
        return None
    assert client.session
    headers = {"Authorization": f"Bearer {client.token}"}
    async with client.session.get(address, headers=headers, allow_redirects=False) as response:
        if response.status != 200:
            return None  # such as the way to the sign-in page
        data = b""
        while len(data) < at_most and (chunk := await response.content.read(at_most - len(data))):
            data += chunk
        return data


def _address(file: dict[str, Any]) -> str:
    kind, original = file.get("mimetype", ""), file.get("url_private", "")
    is_fine = kind in _TAKEN_AS_THEY_ARE and file.get("size", 0) <= _LARGEST_ORIGINAL
    if is_fine or not kind.startswith("image/"):
        return str(original)
    return str(next((file[size] for size in _SCALED if file.get(size)), original))
