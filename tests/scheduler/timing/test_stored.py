from datetime import datetime

import pytest

from scheduler.timing import Cron, Once, Timing, TimingError, Workdays, say_time
from tests.scheduler.timing.samples import sample


def test_json_round_trip():
    for seed in range(200):
        timing, _ = sample(seed)
        assert Timing.from_json(timing.to_json()) == timing


def test_the_stored_form_is_stable():
    text = '{"zone":"UTC","calendar":[{"weekdays":["fri"],"nth":[-1],"times":["09:00"]}],"count":3}'
    assert Timing.from_json(text).to_json() == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("nonsense", "not valid JSON"),
        ("[]", "JSON object"),
        ('{"zone":"UTC"}', "exactly one of"),
        ('{"zone":"Mars/Base","interval":60}', "not a time zone"),
        ('{"zone":"UTC","interval":0}', "one minute"),
        ('{"zone":"UTC","interval":"60"}', "“interval” cannot be"),
        ('{"zone":"UTC","interval":60,"colour":1}', "no field “colour”"),
        ('{"zone":"UTC","interval":60,"country":"XX"}', "no holidays"),
        ('{"zone":"UTC","once":"2027-01-01T09:00"}', "needs a UTC offset"),
        ('{"zone":"UTC","cron":"0 9 30 2 *"}', "bad day-of-month"),
        ('{"zone":"UTC","calendar":[{"times":[]}]}', "at least one time"),
        ('{"zone":"UTC","calendar":[{"every":2,"times":["09:00"]}]}', "date to count from"),
        ('{"zone":"UTC","calendar":[{"monthdays":[32],"times":["09:00"]}]}', "out of range"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(text, cause):
    with pytest.raises(TimingError, match=cause):
        Timing.from_json(text)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Cron("* * * * * *"),
        lambda: Once(datetime(2027, 1, 1)),
        lambda: Workdays("DE-XX"),
        lambda: Workdays("MON"),
    ],
)
def test_bad_values_are_refused(make):
    with pytest.raises(TimingError):
        make()


def test_the_year_is_said_only_when_it_is_another():
    now = datetime.fromisoformat("2027-03-10T19:20Z")
    assert (
        say_time(datetime.fromisoformat("2027-03-11T14:00:30Z"), "America/New_York", now)
        == "Thu, Mar 11 at 9:00 AM"
    )
    assert (
        say_time(datetime.fromisoformat("2027-12-31T23:30Z"), "Europe/Berlin", now)
        == "Sat, Jan 1, 2028 at 12:30 AM"
    )
