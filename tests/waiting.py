import time


def until(condition, timeout=15):
    deadline, spent = time.monotonic() + timeout, time.thread_time()
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        # A costly condition is asked less often, or it would starve the threads that it waits for.
        cost, spent = time.thread_time() - spent, time.thread_time()
        time.sleep(min(0.02 + 12 * cost, 0.25))
    return result
