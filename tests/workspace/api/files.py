"""Files that people upload: what Slack says of them, and their private addresses."""

import mimetypes

from aiohttp import web

from ..errors import Refusal
from .arguments import required


def upload(team, name, data, scaled=None, **facts):
    """The file as a message holds it. `scaled` is a picture's thumbnail."""
    slack = team.slack
    id = slack.next_id("F")
    file = {"id": id, "name": name, "size": len(data), "mode": "hosted", "is_external": False}
    file["mimetype"] = mimetypes.guess_type(name)[0] or "application/octet-stream"
    for key, content in [("url_private", data), ("thumb_1024", scaled)]:
        if content is not None:
            slack.downloads[f"{id}-{key}"] = content
            file[key] = f"{slack.server.url}/files-pri/{id}-{key}"
    slack.files[id] = file | facts
    return slack.files[id]


def info(team, args):
    team.slack.manifest.require("files:read")
    if (file := team.slack.files.get(required(args, "file"))) is None:
        raise Refusal("file_not_found")
    return {"file": file}


async def download(slack, request):
    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
    if token not in slack.tokens or "files:read" not in slack.manifest.scopes:
        raise web.HTTPFound("/signin")
    return web.Response(body=slack.downloads[request.match_info["key"]])
