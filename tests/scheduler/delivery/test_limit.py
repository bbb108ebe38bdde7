"""Whose turn it is, and how a limit treats a service that fails."""

import asyncio
import random

from scheduler.delivery.limit import FIRST_SIZE, ILL_AFTER, MAX_SIZE, SPARE_FOR_REPLIES, Limit
from scheduler.model.principals import Channel, Person
from tests.scheduler.stepped import WORKSPACE

ANN, BOB = Person(WORKSPACE, "U1"), Person(WORKSPACE, "U2")


def channel(number):
    return Channel(WORKSPACE, f"C{number}")


async def admitted(limit, callers):
    """The callers in the order in which they get in, if each call succeeds, and the most that were in at once."""
    order, inside, most = [], 0, 0

    async def call(name, owner):
        nonlocal inside, most
        await limit.enter(owner, is_reply=name == "reply")
        order.append(name)
        inside += 1
        most = max(most, inside)
        await asyncio.sleep(0)
        inside -= 1
        limit.succeeded(channel(name))
        limit.leave()

    await asyncio.gather(*(call(*caller) for caller in callers))
    return order, most


def test_a_reply_and_another_person_pass_a_long_line():
    callers = [*[("ann", ANN)] * 500, ("bob", BOB), ("reply", None)]
    order, _ = asyncio.run(admitted(Limit(), callers))
    assert order[FIRST_SIZE : FIRST_SIZE + 3] == ["reply", "ann", "bob"]


async def waiting_replies(limit, count):
    """How many of them have to wait, when a burst's posts fill the limit and none of them ends."""
    posts = [asyncio.create_task(limit.enter(ANN, is_reply=False)) for _ in range(FIRST_SIZE + 5)]
    replies = [asyncio.create_task(limit.enter(None, is_reply=True)) for _ in range(count)]
    await asyncio.wait([*posts, *replies], timeout=0.01)
    return sum(not reply.done() for reply in replies)


def test_a_few_replies_need_not_wait_for_slow_posts():
    assert asyncio.run(waiting_replies(Limit(), SPARE_FOR_REPLIES + 1)) == 1


def test_replies_get_no_spare_room_from_a_service_that_has_asked_to_slow_down():
    limit = Limit()
    limit.hold(0)
    assert asyncio.run(waiting_replies(limit, 1)) == 1


def test_everyone_gets_in_and_each_owner_keeps_their_order():
    chance = random.Random(1)
    callers = [(number, Person(WORKSPACE, f"U{chance.randrange(9)}")) for number in range(5000)]
    order, most = asyncio.run(admitted(Limit(), callers))
    assert FIRST_SIZE < most <= MAX_SIZE
    by_owner = sorted(order, key=lambda number: callers[number][1].id)
    assert by_owner == sorted(range(5000), key=lambda number: callers[number][1].id)


def test_conversations_that_fail_while_others_succeed_hold_up_nobody():
    limit, broken = Limit(), [channel(number) for number in range(ILL_AFTER)]
    for place in broken:
        limit.failed(place)
    assert limit.is_ill
    limit.succeeded(channel("sound"))
    for place in broken:
        limit.failed(place)
    assert not limit.is_ill
