"""How a notebook shows a document: its text with the toponyms marked, and a table of them."""

from html import escape
from typing import Any

_MOST_CHARS, _MOST_ROWS = 5000, 30
_COLOURS = {"literal": "#0b7a5c", "associative": "#b5449a"}
_HEADINGS = ("toponym", "type", "place", "lat", "lon", "score")
# These classes keep Jupyter from setting what lies between two dollar signs as a formula.
_PLAIN = "tex2jax_ignore mathjax_ignore"


def as_html(text: str, found: dict[str, Any]) -> str:
    """`found` is as `Document.found` gives it. A long document is cut short."""
    toponyms, main = found["toponyms"], found["main_place"]
    marked = f'<p style="white-space:pre-wrap">{_marked(text, toponyms)}</p>'
    scene = f"<p>Main place: {escape(_full_name(main))}</p>" if main else ""
    return f'<div class="{_PLAIN}">{marked}{_table(toponyms)}{scene}</div>'


def _marked(text: str, toponyms: list[dict[str, Any]]) -> str:
    parts, done = [], 0
    for toponym in sorted(toponyms, key=lambda one: one["start_char"]):
        start, end = toponym["start_char"], toponym["end_char"]
        if done <= start and end <= _MOST_CHARS:
            style = f"background:{_COLOURS[toponym['reading']]};color:#fff;padding:0 .2em"
            title = escape(f"{toponym['reading']}: {_label(toponym)}")
            parts.append(escape(text[done:start]))
            parts.append(f'<mark style="{style}" title="{title}">{escape(text[start:end])}</mark>')
            done = end
    parts.append(escape(text[done:_MOST_CHARS]))
    if len(text) > _MOST_CHARS:
        parts.append(" …")
    return "".join(parts)


def _table(toponyms: list[dict[str, Any]]) -> str:
    if not toponyms:
        return ""
    rows = ["".join(f"<th>{heading}</th>" for heading in _HEADINGS)]
    for toponym in toponyms[:_MOST_ROWS]:
        place = toponym["place"] or {}
        numbers = (place.get(name, "") for name in ("lat", "lon", "score"))
        cells = toponym["text"], toponym["type"], _label(toponym), *numbers
        rows.append("".join(f"<td>{escape(str(cell))}</td>" for cell in cells))
    if (more := len(toponyms) - _MOST_ROWS) > 0:
        rows.append(f'<td colspan="{len(_HEADINGS)}">and {more:,} more</td>')
    return "<table>" + "".join(f"<tr>{row}</tr>" for row in rows) + "</table>"


def _label(toponym: dict[str, Any]) -> str:
    if toponym["place"]:
        return _full_name(toponym["place"])
    if toponym["enclosing"]:
        return f"(somewhere in {_full_name(toponym['enclosing'])})"
    return f"({toponym['place_status']})"


def _full_name(place: dict[str, Any]) -> str:
    names = (place[key] for key in ("name", "admin1", "country"))
    return ", ".join(dict.fromkeys(filter(None, names)))
