import pytest
from click.shell_completion import ShellComplete

from geometo.cli.main import cli


def offered(line):
    *done, begun = line.split(" ")
    completions = ShellComplete(cli, {}, "geometo", "").get_completions(done, begun)
    return [one.value if one.type == "plain" else one.type for one in completions]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("ta", ["tag"]),
        ("tag --over", ["--overrides"]),
        ("export --by adm", ["admin2", "admin1"]),
        ("tag ", ["file"]),
        ("tag news.txt -o ", ["file"]),
        ("train ranker ", ["file"]),
    ],
)
def test_a_shell_is_offered_commands_options_choices_and_files(line, expected):
    assert offered(line) == expected
