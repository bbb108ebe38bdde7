"""An MCP server with the habits of real ones. Run it as a program; it needs no library, and so starts at once."""

import base64
import json
import sys

LONG = "get_" + "very_" * 12
SCHEMAS = {
    "bare": {"type": "object"},
    "either": {
        "type": "object",
        "oneOf": [{"properties": {"id": {"type": "integer"}}}, {"properties": {"tags": {"type": "array"}}}],
    },
    **{
        name: {"type": "object"}
        for name in ("documents", "figures", "picky", "crash", f"{LONG}a", f"{LONG}b")
    },
}
RESULTS = {
    "documents": {
        "content": [
            {"type": "resource", "resource": {"uri": "file:///a.md", "text": "Alpha"}},
            {
                "type": "resource",
                "resource": {"uri": "file:///b.md", "blob": base64.b64encode(b"Beta").decode()},
            },
            {"type": "resource_link", "name": "c.md", "uri": "file:///c.md"},
            {"type": "image", "mimeType": "image/png", "data": "AAAA"},
        ]
    },
    "figures": {"content": [], "structuredContent": {"open": True, "owner": None}},
}


def answer(method, params):
    if method == "initialize":
        about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "odd", "version": "1"}}
        return {"result": about | {"protocolVersion": params["protocolVersion"]}}
    if method == "tools/list":
        return {"result": {"tools": [{"name": name, "inputSchema": one} for name, one in SCHEMAS.items()]}}
    if method != "tools/call":
        return {"error": {"code": -32601, "message": "Method not found"}}
    name = params["name"]
    if name == "crash":
        sys.exit(1)
    if name == "picky":
        return {"error": {"code": -32602, "message": "Invalid arguments: project is required"}}
    return {"result": RESULTS.get(name, {"content": [{"type": "text", "text": f"called {name[-4:]}"}]})}


if __name__ == "__main__":
    for line in sys.stdin:
        asked = json.loads(line)
        if "id" in asked:
            reply = {"jsonrpc": "2.0", "id": asked["id"]} | answer(asked["method"], asked.get("params"))
            print(json.dumps(reply), flush=True)
