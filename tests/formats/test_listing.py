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


def test_an_empty_file_is_an_earlier_output_only_if_it_is_to_be_written(geometo, tmp_path):
    geometo.write("a.jsonl", "")
    full, empty = geometo.write("b.txt", "b"), geometo.write("errors.jsonl", "")
    listing = list_inputs([tmp_path], ReadSettings(), [full, empty])
    assert (names(listing, tmp_path), listing.own_outputs) == (["a.jsonl", "b.txt"], [empty])


def test_only_jsonl_is_taken_from_a_folder_of_tagged_files(geometo, tmp_path):
    for name in ("a.jsonl", "b.geojson", "c.txt", "d.pdf"):
        geometo.write(name, '{"text": "", "toponyms": []}')
    listing = list_inputs([tmp_path], ReadSettings(tagged=True))
    assert (names(listing, tmp_path), listing.other_types) == (["a.jsonl"], 3)


def test_an_earlier_export_is_told_from_a_tagged_input(geometo, tmp_path):
    one, two = ({"text": text, "toponyms": []} for text in ("One", "Two"))
    first = geometo.write("a.jsonl", [one])
    geometo.write("b.jsonl", [two])
    settings, export = ReadSettings(tagged=True), tmp_path / "all.jsonl"
    assert list_inputs([tmp_path], settings, [first]).own_outputs == []
    for _ in range(2):
        geometo("export", tmp_path, "-o", export)
        assert len(export.read_text().splitlines()) == 2
