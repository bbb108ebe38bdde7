import asyncio

from bot.connectors.telegram.outgoing.limits import KEPT_FOR_REPLIES, TELEGRAMS, Limiter, Rate


def test_a_burst_leaves_room_for_a_reply():
    limiter, sent = Limiter(TELEGRAMS._replace(in_all=Rate(30, 3600))), []

    async def send(chat_id, *, is_reply):
        async with limiter.turn(chat_id, is_reply=is_reply):
            sent.append("reply" if is_reply else "post")

    async def burst_and_reply():
        posts = [asyncio.create_task(send(chat_id, is_reply=False)) for chat_id in range(100)]
        await asyncio.wait_for(send(100, is_reply=True), timeout=30)
        for post in posts:
            post.cancel()

    asyncio.run(burst_and_reply())
    assert sent == ["post"] * (30 - KEPT_FOR_REPLIES) + ["reply"]
