"""The README and the manual: their examples run word for word, and their links lead somewhere."""

import doctest
import os
import re
import runpy
import shlex
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import click
import pyogrio
import pytest

from geometo.cli.main import cli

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
    if page.stem == "README":
        assert "Kathmandu" in (samples / "map.html").read_text(encoding="utf-8")
    if page.stem == "book":
        meta, _, _, values = pyogrio.raw.read(samples / "letters.geojson")
        columns = dict(zip(meta["fields"], values, strict=True))
        places = dict(zip(columns["text"], columns["id"], strict=True))
        assert places["Port Phillip"] == "geonames:2158177"
        assert places["Scarthwaite"].startswith("own:")
        assert not places["Madeira"].startswith("geonames:")


def test_no_command_of_the_readme_or_a_guide_goes_unrun():
    """Those that install are run by CI, before the tests."""
    script = (ROOT / ".ci" / "run").read_text(encoding="utf-8")
    for page in (ROOT / "README.md", *(ROOT / "docs" / "guides").glob("*.md")):
        for block in blocks(page, "sh"):
            assert f"\n{block.strip()} || exit\n" in script, page.name


def test_the_other_commands_use_options_that_exist():
    lines = (line for page in PAGES for block in blocks(page, "sh") for line in block.splitlines())
    calls = [shlex.split(call) for line in lines for call in re.findall(r"\bgeometo (.*)", line)]
    assert calls
    for words in calls:
        command = cli
        while isinstance(command, click.Group):
            # `train` may leave out the name of its subcommand.
            implied = "recipe" if words[0].endswith(".toml") else "tagger"
            command = command.get_command(None, words.pop(0)) or command.get_command(None, implied)
        flags = {flag for parameter in command.params for flag in parameter.opts}
        assert {word for word in words if re.match("--?[a-z]", word)} <= flags


def test_the_python_examples():
    import_module("geometo.spacy_component")  # A bare checkout has no entry point.
    exec("".join(blocks(ROOT / "docs" / "python.md", "python")), names := {})
    assert names["toponym"].text == "Perth"


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "pycon")], ids=lambda p: p.stem)
def test_a_session_gives_what_the_page_shows(samples, monkeypatch, page):
    monkeypatch.chdir(samples)
    session = doctest.DocTestParser().get_doctest("".join(blocks(page, "pycon")), {}, "", "", 0)
    assert doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(session).failed == 0


def test_the_reference_has_not_drifted():
    script = runpy.run_path(str(ROOT / "scripts" / "make_reference.py"))
    stored = script["PAGE"].read_text(encoding="utf-8")
    assert stored == script["reference"](), "run python scripts/make_reference.py"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda p: p.stem)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for name, anchor in links:
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
