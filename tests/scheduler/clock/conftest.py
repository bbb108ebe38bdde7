import pytest

from tests.scheduler.stepped import SteppedScheduler


@pytest.fixture
def scheduler(each_migrated_url):
    scheduler = SteppedScheduler(each_migrated_url)
    yield scheduler
    scheduler.db.close()
