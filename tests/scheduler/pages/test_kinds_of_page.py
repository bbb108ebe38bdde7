"""Pages as real sites make them: what is passed over, and how a change is named."""

from datetime import UTC, datetime, timedelta

import pytest

from scheduler.pages import reading
from scheduler.pages.content import Body
from scheduler.tasks.watch import noise, report

NOW = datetime(2027, 3, 10, 14, tzinfo=UTC)
HTML, JSON, TEXT = "text/html", "application/json", "text/plain"
EVENT = "BEGIN:VCALENDAR\nBEGIN:VEVENT\n§\nSUMMARY:Board\n  meeting\nEND:VEVENT\nEND:VCALENDAR"


def posted(media_type, page, old, new, apart=timedelta(hours=1)):
    before, after = (
        reading.read(Body(page.replace("§", part).encode(), media_type, None, "https://site.example/")).text
        for part in (old, new)
    )
    found = report.compare(before, after, noise.Checks(NOW - apart, NOW, UTC))
    return found.for_post if found else None


@pytest.mark.parametrize(
    ("media_type", "page", "old", "new"),
    [
        (HTML, "Hi<img width=1 height=1 src='/p.gif?r=§'>", "0.12", "0.98"),
        (HTML, "<img src='/logo.png?cb=§'>", "1", "2"),
        (HTML, "Page generated §", "2027-03-10 13:00 UTC in 0.03 seconds", "2027-03-10 14:00 UTC in 0.04 seconds"),
        (HTML, "Stand: § Uhr", "10.03.2027, 14:00", "10.03.2027, 15:00"),
        (HTML, "Updated §", "09/03/2027", "10/03/2027"),
        (HTML, "Posted §", "23 hours ago", "yesterday"),
        (HTML, "<span>Mail</span>§<span>up</span>", "", "\n"),
        (JSON, '{"updated_at": "§", "rate": 1}', "2027-03-09T23:30:00Z", "2027-03-10T00:30:00Z"),
        (TEXT, EVENT, "DTSTAMP:20270310T130000Z", "DTSTAMP:20270310T140000Z"),
    ],
)  # fmt: skip
def test_noise(media_type, page, old, new):
    assert posted(media_type, page, old, new) is None


def test_a_stamp_may_move_as_far_as_the_checks_are_apart():
    assert posted(HTML, "Updated §", "2027-02-10", "2027-03-10", apart=timedelta(days=28)) is None


@pytest.mark.parametrize(
    ("media_type", "page", "old", "new", "shown"),
    [
        (HTML, "<h1>Terms</h1>Last updated: §", "Sunday, January 4th, 2026", "Sept. 1, 2026", "Terms:\n- Last"),
        (HTML, "<dl><dt>Last updated<dd>§</dl>", "01.02.2027", "01.03.2027", "+ 01.03.2027"),
        (JSON, '{"last_modified": "§"}', "2027-02-01T10:00:00Z", "2027-03-01T10:00:00Z", "2027-03-01 (last_modified)"),
        (HTML, "<p class='alert §'>Sold out", "d-none", "", "+ Sold out"),
        (HTML, "<span class='badge bg-§'>Mail</span>", "success", "danger", "+ Mail [bg-danger]"),
        (HTML, "<table><tr style='background: §'><td>Mail<td>EU</table>", "#0f0", "#f00", "EU [background:#f00]"),
        (HTML, "<h3>Refunds</h3><div class=accordion-body hidden>§</div>", "30 days", "14 days", "Refunds:\n- 30 days"),
        (HTML, "Shop<div hidden id='S:1'><h2>Lamp</h2>§</div>", "$4", "$5", "Lamp:\n- $4\n+ $5"),
        (HTML, "<span>Mail</span><span>§</span>", "Up", "Down", "+ Mail Down"),
        (HTML, "$19<sup>§</sup>", "49", "99", "+ $19 99"),
        (HTML, "<li><p>$1<h3>Elm</h3>2 rooms<li><p>§<h3>Oak</h3>", "$2", "$3", "Oak:\n- $2\n+ $3"),
        (HTML, "<table><tr><td rowspan=2>Mon<td>Yoga<td>A<tr><td>Spin<td>§</table>", "B", "C", "+ Mon │ Spin │ C"),
        (JSON, '[{"type": "Feature", "properties": {"bikes": §, "station": "Quay"}}]', "4", "0", "Quay › properties:"),
        (JSON, '[{"id": 2, "service": "Mail", "status": "§"}]', "up", "down", '2 Mail:\n- status: "up"'),
        (JSON, '[{"id": 2, "text": "§"}]', "red", "blue", '2 blue:\n- text: "red"\n+ text: "blue"'),
        ("text/xml", "<l><s><n>§</n><at>Quay</at></s><s/></l>", "4", "0", "Quay:\n- n: 4"),
        ("text/csv", "sku;name;stock\n1;Nut;4\n2;Bolt;§", "12", "0", "+ sku: 2 │ name: Bolt │ stock: 0"),
        ("text/csv", 'a,b\n"unclosed,§', "1", "2", '+ "unclosed,2'),
        (TEXT, "web:\n  size: 2\nworker:\n  size: §", "2", "0", "worker:\n-   size: 2"),
        (TEXT, "[web]\nport=1\n[db]\nport=§", "2", "3", "db:\n- port=2"),
        ("text/markdown", "## Team\nA plan.\n§", "$9", "$12", "Team:\n"),
        (TEXT, EVENT, "DTSTART:20270401", "DTSTART:20270402", "Board meeting:\n"),
    ],
)  # fmt: skip
def test_changes(media_type, page, old, new, shown):
    assert shown in posted(media_type, page, old, new)
