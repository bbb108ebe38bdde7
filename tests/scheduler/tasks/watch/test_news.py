"""A watch's news is stored as facts, and worded when it is posted."""

from decimal import Decimal

from bot.views.notices import message_of
from scheduler.model import notices
from scheduler.model.notices import Signature, WatchNews
from scheduler.model.splitting import PART
from scheduler.model.watches.conditions import Threshold
from scheduler.model.watches.news import Changed, Late, Seen
from scheduler.model.watches.sightings import Anchor, Item, Sighting, Value
from scheduler.model.work.work_state import Findings, WatchProgress, WorkState
from scheduler.tasks.watch import saved

PRICE = Value(Decimal("44.50"), "$44.50", "", "$44.50", Anchor("", "", ""))
DROP = Seen(
    "https://example.com/kettle",
    Threshold(kind="threshold", relation="below", limit=Decimal(50), unit="$"),
    Sighting(holds=True, is_news=True, value=PRICE),
)


def test_news_comes_back_from_each_row_that_holds_it():
    notice = WatchNews(news=(Late(DROP), DROP, "an agent's comment"))
    state = WorkState(definition="{}", progress=WatchProgress(findings=Findings(changes=[DROP])))
    assert notices.from_json(notices.to_json(notice)) == notice
    assert WorkState.from_json(state.to_json()) == state


def test_news_that_was_stored_in_words_is_still_told():
    stored = '{"paragraphs": ["It changed."], "at": "2027-01-04T10:00:00Z", "is_posted": false}'
    late = tuple(map(Late, saved.News.model_validate_json(stored).paragraphs))
    assert message_of(WatchNews(news=late)).text == "I could not post this earlier:\nIt changed."


def test_what_a_post_quotes_is_masked_and_short():
    item = Item("hunter2 " + "long " * 5000, "https://example.com/hunter2", keys=("hunter2",))
    found = Sighting(line="hunter2", was="hunter2", items=(item,), seen=("hunter2",))
    shown = repr(found.for_post(lambda words: words.replace("hunter2", "***")))
    assert "hunter2" not in shown
    assert len(shown) < PART


def test_much_news_takes_several_messages_with_one_title_and_one_signature():
    change = Changed(address="https://example.com", lines="+ a line\n" * 300, was_failing=False)
    parts = WatchNews(news=(change, change, "word " * 1000), title="T", signature=Signature("id")).parts()
    messages = [message_of(part) for part in parts]
    assert [message.title for message in messages] == ["T", "", "", ""]
    assert [message.note for message in messages] == ["", "", "", "id"]
    assert max(len(message.text) for message in messages) <= PART
