"""Model-labelled pages before and after, each with whether its sentence should lead to a post."""

import json

import pytest

from tests.harness import schedule
from tests.loopback import Raw
from tests.pages.playing import cases_in, play
from tests.shell import ROOT

WHOLE_PAGES = ROOT / "tests/pages/model_labelled"

BELOW = "tell me if the price on URL drops below $50"
STOCK = 'tell me when URL says "In stock"'
NEW = "tell me about new posts on URL"
CARDS = '<div class="c"><h3>Basic</h3><b>{}</b></div><div class="c"><h3>Pro</h3><b>{}</b></div>'.format
TABLE = "<table><tr><th>Plan<th>Monthly<th>Yearly<tr><td>Solo<td>{}<td>$90<tr><td>Team<td>{}<td>$600</table>".format
ITEMS = "<ul><li><a href=/a>Red mug</a><span>{}</span><li><a href=/b>Blue mug</a><span>{}</span></ul>".format


def data(value):
    return Raw(json.dumps(value).encode(), "application/json")


def atom(*entries):
    listed = "".join(
        f'<entry><id>{id}</id><title>{title}</title><link href="/{id}"/></entry>' for id, title in entries
    )
    return Raw(f'<feed xmlns="http://www.w3.org/2005/Atom">{listed}</feed>'.encode(), "application/atom+xml")


def json_feed(*ids):
    return data(
        {
            "version": "https://jsonfeed.org/version/1.1",
            "items": [{"id": id, "content_text": id} for id in ids],
        }
    )


# The sentence, the page before and after, and words of the post; or None for no post.
CASES = {
    "cents in a sup": (BELOW, "<h1>Pan</h1><p>$50<sup>49</sup>", "<h1>Pan</h1><p>$49<sup>99</sup>", "$49 99"),
    "cents in spans": (BELOW, "<p><span>$</span><span>52</span><span>.00</span>",
        "<p><span>$</span><span>48</span><span>.50</span>", "$48.50"),
    "a sale": (BELOW, "<h1>Pan</h1><p>Price: $60", "<h1>Pan</h1><p>Was $60</p><p>Now only $45! Save $15", "$45"),
    "a sale in a new box": (BELOW, "<h1>Pan</h1><p>Steel<p>$60",
        "<h1>Pan</h1><p>Steel<p>Deal<p><del>$60</del> <ins>$44</ins> 27% off", "$44"),
    "a sale price is added": (BELOW, "<p>Price: $60", "<p>Price: $60<p>Sale price $45", "$45"),
    "the old price stays": (BELOW, "<p>$60", "<p><i>$60</i> <b>$45</b>", "$45"),
    "a nudge to spend": (BELOW, "<p>$60", "<p>$55 today<p>Spend $20 more for a gift", None),
    "one price twice": (BELOW, "<p>$60.00 $60<sup>00</sup>", "<p>$45.00 $45<sup>00</sup>", "$45"),
    "a cheap neighbour": (BELOW, "<h1>Pan</h1><p>$60", "<h1>Pan</h1><p>$60<h2>Goes with</h2><p>Lid $9", None),
    "a coupon": (BELOW, "<h1>Pan</h1><p>$60", "<p>$10 off your first order<h1>Pan</h1><p>$58", None),
    "free shipping": (BELOW, "<p>Free shipping on orders over $35<h1>Pan</h1><p>$60",
        "<p>Free shipping on orders over $25<h1>Pan</h1><p>$60", None),
    "a reworded heading": (BELOW, "<h1>Pan</h1><p>$60", "<h1>Pan, 28 cm</h1><p>Price $41", "$41"),
    "thousands": (BELOW, "<p>$1,049.00", "<p>$1,020", None),
    "german": ("tell me when URL is under 1000 €", "<p>1.099,00&nbsp;€ inkl. 19% MwSt.",
        "<p>999,– € inkl. 19% MwSt.", "999"),
    "french": ("tell me when URL is under 1000 €", "<p>1&#8239;299,00 €", "<p>1&#8239;199,00 €", None),
    "yen": ("tell me when URL is under ¥5000", "<p>価格 5,980円（税込）", "<p>価格 4,980円（税込）", "4,980円"),
    "named card": ("tell me if the Pro price on URL drops below $50", CARDS("$9", "$55"), CARDS("$9", "$49"), "$49"),
    "the other card": ("tell me if the Pro price on URL drops below $50", CARDS("$55", "$65"), CARDS("$9", "$65"),
        None),
    "a cell": ("tell me when the Team monthly price on URL is under $50", TABLE("$9", "$60"), TABLE("$9", "$48"),
        "$48"),
    "an item": ("tell me when the blue mug on URL is under £10", ITEMS("£8", "£12"), ITEMS("£8", "£9.50"), "£9.50"),
    "a rate": ("tell me when the USD rate on URL goes above 1.1", data({"rates": {"USD": 1.085, "JPY": 160.2}}),
        data({"rates": {"USD": 1.102, "JPY": 160}}), "1.102"),
    "a price in JSON": (BELOW, data({"price": "59.00", "stock": 3}), data({"price": "49.00", "stock": 2}), "49.00"),
    "a count": ("tell me when there are fewer than 5 seats on URL", "<p>12 March 2027, 19:00<p>14 seats left",
        "<p>12 March 2027, 19:00<p>Only 3 seats left", "is 3"),
    "a count of one": ("tell me when there are fewer than 5 seats on URL", "<p>Room 4<p>14 seats left",
        "<p>Room 4<p>1 seat left", "is 1"),
    "frost": ("tell me if the temperature on URL falls below 0",
        "<dl><dt>Temperature<dd>3.5 °C<dt>Wind<dd>12 km/h</dl>",
        "<dl><dt>Temperature<dd>−2.0 °C<dt>Wind<dd>9 km/h</dl>", "−2.0"),
    "words across tags": (STOCK, "<p>Sold out", "<p><b>In</b>\n<i>stock</i>", "In stock"),
    "words in a script": (STOCK, "<p>Sold out", '<p>Sold out<script>t = "In stock"</script><p hidden>In stock', None),
    "a promise": (STOCK, "<p>Sold out", "<p>Sold out<button>Email me when it is back in stock</button>", None),
    "a longer word": (STOCK, "<p>Sold out", "<p>Made in Stockholm", None),
    "words go": ('tell me when "Sold out" disappears from URL', "<h1>Gig</h1><p>SOLD OUT", "<h1>Gig</h1><p>Buy",
        "no longer says"),
    "restocked": ("tell me when URL is back in stock", "<button disabled>Add to cart</button>",
        "<button>Add to cart</button>", "in stock"),
    "a new entry": (NEW, atom(("a", "One")), atom(("b", "Two &amp; more"), ("a", "One")), "Two & more"),
    "an edited entry": (NEW, atom(("a", "One"), ("b", "Two")), atom(("b", "Two"), ("a", "One, revised")), None),
    "an empty feed": (NEW, atom(), atom(("a", "One")), "One"),
    "a JSON feed": (NEW, json_feed("first"), json_feed("second", "first"), "second"),
    "a row by selector": ("watch `tr:last-child td:nth-child(2)` on URL", TABLE("$9", "$60"), TABLE("$8", "$60"), None),
    "a filter": ("watch `$.all[?@.id == 'db'].up` on URL", data({"all": [{"id": "db", "up": True}]}),
        data({"all": [{"id": "db", "up": False}]}), "+ false"),
    "an ignored key": ("watch URL and ignore `$.load`", data({"load": 1, "up": True}),
        data({"load": 2, "up": True}), None),
    "a footer by class": ("watch URL, ignore the footer", '<p>Hi<div class="site-footer">1</div>',
        '<p>Hi<div class="site-footer">2</div>', None),
    "an article's footer": ("watch URL, ignore the footer", "<article>Hi<footer>$1</footer></article>",
        "<article>Hi<footer>$2</footer></article>", "$2"),
    "a section": ('watch the "Downloads" section of URL', "<h2>News</h2><p>A<h2>Downloads</h2><p>1.0",
        "<h2>News</h2><p>B<h2>Downloads</h2><p>1.0", None),
}  # fmt: skip


@pytest.mark.parametrize(("sentence", "before", "after", "told"), CASES.values(), ids=CASES)
def test_a_page_before_and_after(site, ann, check, sentence, before, after, told):
    site.pages["/"] = before
    schedule(ann, sentence.replace("URL", f"{site.url}/"))
    assert check(before) == []
    posts = check(after)
    assert len(posts) == (1 if told else 0), posts
    assert told is None or told in posts[0]
    assert told is None or "failed" not in posts[0]


@pytest.mark.parametrize("case", list(cases_in(WHOLE_PAGES)), ids=lambda case: case.name)
def test_a_whole_page_that_was_written_without_sight_of_the_code(bot, site, ann, case):
    outcome, said = play(bot, site, ann, case)
    assert outcome == "right", said
