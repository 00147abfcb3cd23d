"""Puts the map's markup, styles and script together as one file."""

from base64 import b64encode
from pathlib import Path

from geometo.formats.json_values import dumps

_ASSETS = Path(__file__).parents[2] / "data" / "map"
_INLINED = ("LEAFLET-LICENSE", "leaflet.css", "leaflet.js", "page.css", "base.json")


def page_around_corpus() -> tuple[bytes, bytes]:
    """The page up to the items of its JSON array, and the page after them."""
    page = (_ASSETS / "page.html").read_bytes().replace(b"{{modules}}", _import_map())
    for name in _INLINED:
        page = page.replace(b"{{%b}}" % name.encode(), (_ASSETS / name).read_bytes())
    before, after = page.split(b"{{corpus}}")
    return before, after


def _import_map() -> bytes:
    """Each module as a data URL. Those have no folder, so they import each other by bare name."""
    imports = {}
    for path in sorted((_ASSETS / "script").glob("*.js")):
        source = path.read_bytes().replace(b' from "./', b' from "')
        imports[path.name] = f"data:text/javascript;base64,{b64encode(source).decode()}"
    return dumps({"imports": imports})
