"""Writes docs/reference.md from the commands' options and the source of the Python interface."""

import ast
import dataclasses
import inspect
import re
from collections.abc import Iterator
from pathlib import Path

import click

import geometo
from geometo import errors
from geometo.cli.main import cli
from geometo.records import MainPlace, Offset
from geometo.settings import PlaceSettings

PAGE = Path(__file__).parent.parent / "docs" / "reference.md"
_OPENING = """# Reference

`python scripts/make_reference.py` writes this page from the code. Every command also takes `-h` or
`--help`, and `geometo --version` prints the release."""
_PYTHON = """## Python

The names below are imported from `geometo`, unless a module is given. [Python](python.md) has
examples, and [Output](output.md#jsonl) says what each field of a record means."""
_CLASSES = (
    geometo.Geoparser,
    PlaceSettings,
    geometo.Geocoder,
    geometo.Document,
    geometo.Toponym,
    geometo.Place,
    MainPlace,
    Offset,
    geometo.Similarity,
    geometo.Comparison,
)
# Other parts of the package use these. A user's program should not, as they may change.
_INTERNAL = {
    *("batch_chars", "compare_batch", "files", "found", "from_settings", "is_public_nominatim"),
    *("look_up", "names_text_fields", "parse_batch", "parse_batches", "span_in_field"),
}


def reference() -> str:
    """The whole page."""
    if missing := {*geometo.__all__} - {one.__name__ for one in (*_CLASSES, geometo.GeometoError)}:
        raise LookupError(f"add {', '.join(missing)} to the classes of the reference")
    described: dict[tuple[str, str], str] = {}
    parts = [_OPENING, "## Commands"]
    for name, command in _commands(cli, "geometo"):
        parts += _command_section(name, command, described)
    parts.append(_PYTHON)
    for one in _CLASSES:
        parts += _class_section(one)
    return "\n\n".join([*parts, "### Errors", "From `geometo.errors`.", _errors()]) + "\n"


def _commands(group: click.Group, prefix: str) -> Iterator[tuple[str, click.Command]]:
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        assert command is not None
        yield f"{prefix} {name}", command
        if isinstance(command, click.Group):
            yield from _commands(command, f"{prefix} {name}")


def _command_section(
    name: str, command: click.Command, described: dict[tuple[str, str], str]
) -> Iterator[str]:
    """An option that an earlier command has `described` is only named."""
    context = click.Context(command)
    yield f"### {name}"
    yield f"`{' '.join([name, *command.collect_usage_pieces(context)])}`"
    for paragraph in inspect.cleandoc(command.help or "").split("\n\n"):
        is_verbatim = paragraph.startswith("\b")
        yield f"```text{paragraph[1:]}\n```" if is_verbatim else _with_code_flags(paragraph)
    rows, shared = [], {}
    for option in (one for one in command.params if isinstance(one, click.Option)):
        row = f"`{_spelling(option, context)}`", _with_code_flags(option.help or "")
        if option.required:
            row = row[0], f"{row[1]} Required."
        if described.setdefault(row, name) == name:
            rows.append(row)
        else:
            shared.setdefault(described[row], []).append(f"`{option.opts[-1]}`")
    if rows:
        yield _table(("option", "meaning"), rows)
    for other, flags in shared.items():
        yield f"As for [{other}](#{other.replace(' ', '-')}): {', '.join(flags)}."


def _spelling(option: click.Option, context: click.Context) -> str:
    flags = ", ".join(option.opts)
    return flags if option.is_flag else f"{flags} {option.make_metavar(context).strip('[]')}"


def _with_code_flags(text: str) -> str:
    """Flags as code, unless they already are."""
    return re.sub(r"`[^`]*`|(?<![\w-])--?[a-z*][\w*-]*", lambda one: f"`{one[0].strip('`')}`", text)


def _class_section(cls: type) -> Iterator[str]:
    """Signatures are taken from the source, which reads the same in every release of Python."""
    (tree,) = ast.parse(inspect.getsource(cls)).body
    assert isinstance(tree, ast.ClassDef)
    name = cls.__name__
    yield f"### {name if name in geometo.__all__ else f'{cls.__module__}.{name}'}"
    methods = {one.name: one for one in tree.body if isinstance(one, ast.FunctionDef)}
    if "__init__" in methods:
        yield f"`{name}({_arguments(methods['__init__'])})`"
    yield ast.get_docstring(tree) or ""
    if tree.bases:
        yield f"It has all of `{ast.unparse(tree.bases[0])}`, and:"
    if dataclasses.is_dataclass(cls):
        yield _table(("field", "type", "default"), list(_fields(cls, tree)))
    if public := [key for key in methods if not key.startswith("_") and key not in _INTERNAL]:
        yield _table(("member", "meaning"), [_member(methods[key]) for key in public])


def _fields(cls: type, tree: ast.ClassDef) -> Iterator[tuple[str, str, str]]:
    """Less those that the record does not show, which are for geometo's own use."""
    declared = (one for one in tree.body if isinstance(one, ast.AnnAssign))
    types = {ast.unparse(one.target): ast.unparse(one.annotation).strip("'") for one in declared}
    for field in (one for one in dataclasses.fields(cls) if one.repr and one.name in types):
        default = field.default
        if field.default_factory is not dataclasses.MISSING:
            default = field.default_factory()
        shown = "" if default is dataclasses.MISSING else f"`{default!r}`"
        yield f"`{field.name}`", f"`{types[field.name]}`", shown


def _member(method: ast.FunctionDef) -> tuple[str, str]:
    gives = ast.unparse(method.returns).strip("'") if method.returns else "None"
    is_property = any("property" in ast.unparse(one) for one in method.decorator_list)
    call = ":" if is_property else f"({_arguments(method)}) ->"
    return f"`{method.name}{call} {gives}`", ast.get_docstring(method) or ""


def _arguments(method: ast.FunctionDef) -> str:
    return re.sub(r"^(?:self|cls)(?:, )?", "", ast.unparse(method.args)).replace("=", " = ")


def _errors() -> str:
    kinds = (one for one in vars(errors).values() if isinstance(one, type))
    rows = [(f"`{one.__name__}`", f"`{one.__bases__[0].__name__}`", one.__doc__) for one in kinds]
    return _table(("error", "is a", "meaning"), rows)


def _table(headings: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    cells = ([" ".join(cell.split()).replace("|", r"\|") for cell in row] for row in rows)
    lines = [f"| {' | '.join(row)} |" for row in (headings, *cells)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
