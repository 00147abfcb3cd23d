"""The README and the guides, run word for word."""

import doctest
import os
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pyogrio
import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "console")], ids=lambda p: p.stem)
def test_commands_print_what_the_page_shows(geometo, samples, page):
    env = geometo.env | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for block in blocks(page, "console"):
        command, _, shown = block.removeprefix("$ ").partition("\n")
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        run = subprocess.run(["bash", "-c", command], cwd=samples, env=env, text=True, **pipes)
        assert run.stdout == shown
    if page.stem == "old-letters":
        meta, _, _, values = pyogrio.raw.read(samples / "letters.geojson")
        columns = dict(zip(meta["fields"], values, strict=True))
        places = dict(zip(columns["text"], columns["id"], strict=True))
        assert places["Port Phillip"] == "geonames:2158177"
        assert places["Scarthwaite"].startswith("own:")
        assert not places["Madeira"].startswith("geonames:")


def test_the_python_examples():
    import_module("geometo.spacy_component")  # A bare checkout has no entry point.
    exec("".join(blocks(ROOT / "docs" / "python.md", "python")), names := {})
    assert names["toponym"].text == "Perth"


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "pycon")], ids=lambda p: p.stem)
def test_a_session_gives_what_the_page_shows(samples, monkeypatch, page):
    monkeypatch.chdir(samples)
    session = doctest.DocTestParser().get_doctest("".join(blocks(page, "pycon")), {}, "", "", 0)
    assert doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(session).failed == 0


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
