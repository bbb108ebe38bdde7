"""A measured figure, and the table and plot that show a list of them."""

import json
import re
from dataclasses import asdict, dataclass
from html import escape

from tests.shell import ROOT

DOCS = ROOT / "docs"
OPEN, CLOSE = "<!-- figures -->", "<!-- /figures -->"
LEFT, TO_TARGET, LONGEST, ROW = 450, 110, 3, 18


@dataclass
class Figure:
    name: str
    value: float
    unit: str = ""
    most: float | None = None
    least: float | None = None
    peer: float | None = None

    @property
    def missed(self):
        too_high = self.most is not None and self.value > self.most
        return too_high or (self.least is not None and self.value < self.least)

    @property
    def target(self):
        if self.least is not None:
            return f"≥ {self.show(self.least)}"
        return f"≤ {self.show(self.most)}" if self.most else self.show(self.most)

    def show(self, number):
        if number is None:
            return ""
        return (f"{number:,.0f} " if number >= 100 else f"{number:.3g} ") + self.unit


def table(figures):
    rows = [("Figure", "Target", "Whenbot", "Peer"), ("---", "---:", "---:", "---:")]
    rows += [(f.name, f.target, f.show(f.value) + " (missed)" * f.missed, f.show(f.peer)) for f in figures]
    return "\n".join("| " + " | ".join(map(str.strip, row)) + " |" for row in rows)


def plot(figures):
    """Units differ, so each bar is drawn as a share of its own upper limit."""
    bars = []
    for f in (f for f in figures if f.most):
        bars.append((f.name, f.value / f.most, f.show(f.value), "#cf222e" if f.missed else "#2da44e"))
        if f.peer is not None:
            bars.append(("the peer", f.peer / f.most, f.show(f.peer), "#8c959f"))
    width, height, line = LEFT + LONGEST * TO_TARGET + 80, ROW * (len(bars) + 2), LEFT + TO_TARGET
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif"'
        ' font-size="12"><rect width="100%" height="100%" fill="white"/>',
        f'<text x="{line}" y="14" text-anchor="middle">target (shorter is better)</text>',
    ]
    for row, (name, share, label, colour) in enumerate(bars, 2):
        y, length = row * ROW, round(min(share, LONGEST) * TO_TARGET)
        parts += [
            f'<text x="{LEFT - 8}" y="{y}" text-anchor="end">{escape(name)}</text>',
            f'<rect x="{LEFT}" y="{y - 11}" width="{length}" height="13" fill="{colour}"/>',
            f'<text x="{max(LEFT + length, line) + 6}" y="{y}">{"… " * (share > LONGEST)}{label}</text>',
        ]
    return "\n".join([*parts, f'<path d="M{line} 20V{height}" stroke="black"/>', "</svg>\n"])


def publish(results, order):
    """Keep the saved figures of the benchmarks that did not run."""
    store, page = DOCS / "figures.json", DOCS / "figures.md"
    saved = json.loads(store.read_text()) if store.exists() else {}
    saved |= {name: [asdict(figure) for figure in figures] for name, figures in results.items()}
    saved = {name: saved[name] for name in order if name in saved}
    store.write_text(json.dumps(saved, indent=1) + "\n")
    figures = [Figure(**fields) for each in saved.values() for fields in each]
    text = page.read_text() if page.exists() else "# Figures\n"
    if OPEN not in text:
        text += f"\n{OPEN}\n{CLOSE}\n"
    page.write_text(re.sub(f"(?s){OPEN}.*{CLOSE}", lambda _: f"{OPEN}\n{table(figures)}\n{CLOSE}", text))
    (DOCS / "figures.svg").write_text(plot(figures))
