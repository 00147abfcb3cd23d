"""What the distribution says about itself."""

import tomllib
from pathlib import Path

import pytest
from packaging.licenses import canonicalize_license_expression
from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


@pytest.mark.parametrize(
    ("system", "machine", "wanted"),
    [
        ("linux", "x86_64", True),
        ("linux", "aarch64", True),
        ("darwin", "arm64", True),
        ("darwin", "x86_64", False),
        ("win32", "AMD64", True),
        ("win32", "ARM64", False),
    ],
)
def test_torch_is_required_only_where_it_has_a_wheel(system, machine, wanted):
    (torch,) = (one for one in map(Requirement, PROJECT["dependencies"]) if one.name == "torch")
    assert torch.marker.evaluate({"sys_platform": system, "platform_machine": machine}) == wanted


def test_windows_on_arm_is_asked_for_no_wheel_that_it_lacks():
    system = {"sys_platform": "win32", "platform_machine": "ARM64"}
    required = map(Requirement, PROJECT["dependencies"])
    left_out = {one.name for one in required if one.marker and not one.marker.evaluate(system)}
    assert left_out >= {"pyarrow", "pyogrio"}


def test_the_licence_expression_covers_the_data_and_every_model():
    licences = canonicalize_license_expression(PROJECT["license"]).split(" AND ")
    assert {"MIT", "CC-BY-4.0", "BSD-2-Clause"} <= set(licences)
    assert all((ROOT / name).is_file() for name in PROJECT["license-files"])
    models = list(ROOT.glob("geometo/data/*/geometo.json"))
    assert models
    for model in models:
        card = model.with_name("README.md").read_text("utf-8")
        assert card.partition("The weights are under ")[2].partition(",")[0] in licences
