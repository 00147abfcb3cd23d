"""What is read from a folder."""

from pathlib import Path

from geometo.formats.listing import list_inputs
from geometo.formats.settings import ReadSettings


def names(listing, folder):
    return [str(source.path.relative_to(folder)) for source in listing.sources]


def test_a_linked_folder_is_read_once_and_a_loop_ends(geometo, tmp_path):
    geometo.write("in/a.txt", "a")
    geometo.write("elsewhere/b.txt", "b")
    (tmp_path / "in/link").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "elsewhere/back").symlink_to(tmp_path / "in")
    listing = list_inputs([tmp_path / "in"], ReadSettings())
    assert names(listing, tmp_path) == ["in/a.txt", "in/link/b.txt"]


def test_a_folder_that_cannot_be_opened_is_rejected(geometo, tmp_path, monkeypatch):
    geometo.write("shut/a.txt", "a")
    iterdir = Path.iterdir

    def guarded(path):  # Permissions would not stop root.
        if path.name == "shut":
            raise PermissionError(13, "Permission denied")
        return iterdir(path)

    monkeypatch.setattr(Path, "iterdir", guarded)
    (rejection,) = list_inputs([tmp_path], ReadSettings()).unopened
    assert str(rejection).endswith("shut:1: cannot be opened (Permission denied)")


def test_earlier_outputs_are_left_out_and_a_dead_link_is_reported(geometo, tmp_path):
    geometo.write("in/a.jsonl", [{"text": "Rain in Oslo."}])
    (tmp_path / "in/gone").symlink_to("nowhere")
    command = ["tag", "in", "--errors", "in/bad.jsonl", "-o"]
    geometo(*command, "in/out.csv", status=1)
    geometo(*command, "in/out.jsonl", status=1)
    messages = geometo(*command, "in/out.jsonl", status=1).err
    assert "in/gone:1: cannot be opened" in messages
    assert "1 document," in messages
    assert "1 rejected; passed over 3 earlier outputs" in messages
