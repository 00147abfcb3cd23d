"""Whole jobs under hard conditions."""

import gzip
import json
import os
import resource
import signal
import time

import pytest


def wait_for_progress(geometo, process, name):
    """Until the run has saved a checkpoint; it must not have finished by then."""
    while not (geometo.folder / f".{name}.resume").exists():
        assert process.poll() is None
        time.sleep(0.005)


def listing(geometo):
    return sorted(path.name for path in geometo.folder.iterdir())


@pytest.fixture
def corpus(corpus):
    """Blanks fill a batch and cost the model nothing, so a few records make many batches."""
    return [record | {"text": record["text"] + " " * 1000} for record in corpus[:400]]


@pytest.fixture
def feed(geometo, corpus):
    lines = [json.dumps(record) for record in corpus]
    lines[5], lines[-5] = "{broken", "[]"
    return geometo.write("feed.jsonl.gz", gzip.compress("\n".join(lines).encode()))


@pytest.mark.parametrize(
    ("name", "options", "stop"),
    [
        ("out.jsonl.gz", [], signal.SIGKILL),
        ("out.geojson", [], signal.SIGINT),
        ("out.csv", ["--by", "place"], signal.SIGKILL),
        ("out.html", ["--workers", 2], signal.SIGKILL),
    ],
)
def test_a_resumed_run_gives_the_bytes_of_an_unbroken_one(geometo, feed, name, options, stop):
    command = ["tag", feed, "-o", name, "--errors", "bad.jsonl", *options]
    output, errors = geometo.folder / name, geometo.folder / "bad.jsonl"
    unbroken = geometo(*command, status=1)
    expected = output.read_bytes(), errors.read_bytes()
    output.write_text("earlier")

    # A shell's background job ignores Ctrl-C, and would hand that down.
    process = geometo.start(
        *command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    )
    wait_for_progress(geometo, process, name)
    process.send_signal(stop)
    assert b"Traceback" not in process.communicate(timeout=60)[1]
    assert output.read_text() == "earlier"

    resumed = geometo(*command, "--resume", status=1)
    assert (output.read_bytes(), errors.read_bytes()) == expected
    assert resumed.err.splitlines() == unbroken.err.splitlines()[1:]
    assert listing(geometo) == sorted(["bad.jsonl", feed.name, name])


def test_a_full_disk_is_reported_and_resumed_unless_something_changed(geometo, feed):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (60_000, 60_000))

    command = ["tag", feed, "-o", "out.csv"]
    assert "add --resume" in geometo(*command, status=1, preexec_fn=small_disk).err
    assert "out.csv" not in listing(geometo)
    assert "have changed" in geometo(*command, "--resume", "--prefer", "GB", status=1).err
    stamp = feed.stat().st_mtime_ns
    os.utime(feed, ns=(stamp, stamp + 10**9))
    assert "have changed" in geometo(*command, "--resume", status=1).err
    os.utime(feed, ns=(stamp, stamp))
    geometo(*command, "--resume", status=1)
    geometo("tag", feed, "-o", "whole.csv", status=1)
    assert (geometo.folder / "out.csv").read_bytes() == (geometo.folder / "whole.csv").read_bytes()


def test_rejected_records_are_kept_with_their_reasons(geometo):
    geometo.write("in.jsonl", b'{"text": "To Oslo"}\n{"text": "K\xf6ln"}\n{"te\n{"text": null}\n')
    result = geometo("tag", "in.jsonl", "--errors", "bad.jsonl", status=1)
    assert result.names == [["Oslo"], []]
    assert [line[:11] for line in result.err.splitlines()[:2]] == ["in.jsonl:2:", "in.jsonl:3:"]
    kept = [json.loads(line) for line in (geometo.folder / "bad.jsonl").read_text().splitlines()]
    assert [(one["line"], one["record"]) for one in kept] == [
        (2, '{"text": "K\\xf6ln"}'),
        (3, '{"te'),
    ]
    assert "--encoding" in kept[0]["reason"]


def test_a_failed_run_leaves_an_earlier_output_alone(geometo, corpus):
    output = geometo.write("out.jsonl", "earlier")
    source = geometo.write("in.jsonl", corpus[:50])
    geometo("tag", source, "-o", output, "--text-field", "body", status=1)
    geometo("tag", source, "-o", output, "--model", "nowhere", status=1)
    geometo(
        "tag",
        geometo.write("cut.jsonl.gz", gzip.compress(source.read_bytes())[:-20]),
        "-o",
        output,
        status=1,
    )
    assert output.read_text() == "earlier"
    assert listing(geometo) == ["cut.jsonl.gz", "in.jsonl", "out.jsonl"]


def test_writing_over_an_input_is_refused(geometo):
    source = geometo.write("in/a.txt", "To Oslo")
    (geometo.folder / "link.txt").symlink_to(source)
    for command in (["in", "-o", source], [source, "-o", "link.txt"], [source, "--errors", source]):
        assert "also an input" in geometo("tag", *command, "--format=csv", status=2).err
    for ranker in ("--ranker", "--main-place-ranker"):
        assert "also an input" in geometo("tag", ranker, source, "--errors", source, status=2).err
    with source.open() as file:
        assert geometo.start("tag", "--format=csv", "-o", source, stdin=file).wait() == 2
    assert source.read_text() == "To Oslo"


def test_two_runs_cannot_write_one_file(geometo):
    first = geometo.start("tag", "-o", "out.jsonl")
    while ".out.jsonl.partial" not in listing(geometo):
        assert first.poll() is None
        time.sleep(0.01)
    assert "another run" in geometo("tag", "-o", "out.jsonl", status=1).err
    first.communicate(b"To Oslo")
    assert "Oslo" in (geometo.folder / "out.jsonl").read_text()


@pytest.mark.parametrize(
    ("options", "opening", "line"),
    [
        ([], "", "Rain in {}."),
        (["--input-format", "jsonl", "--workers", 2], "", '{{"text": "Rain in {}."}}'),
        (["--input-format", "csv"], "id,text\n", "1,Rain in {}."),
    ],
)
def test_a_slow_feed_is_answered_while_it_is_still_open(geometo, options, opening, line):
    process = geometo.start("tag", *options, bufsize=0)
    process.stdin.write(opening.encode())
    signal.alarm(60)
    for town in ("Oslo", "Lima"):
        process.stdin.write(f"{line.format(town)}\n".encode())
        assert json.loads(process.stdout.readline())["toponyms"][0]["text"] == town
    signal.alarm(0)
    process.communicate()
    assert process.returncode == 0


def test_a_closed_pipe_ends_the_run_quietly(geometo, corpus):
    process = geometo.start("tag", geometo.write("in.jsonl", corpus))
    assert json.loads(process.stdout.readline())["id"] == 0
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_two_first_runs_at_once_with_nowhere_to_write(geometo):
    # A home that is a file cannot be written into, even by root.
    home = geometo.write("home", "")
    geometo.env |= {"HOME": str(home), "XDG_CACHE_HOME": str(home / "cache")}
    for process in [geometo.start("tag", "-q") for _ in range(2)]:
        out, err = process.communicate(b"Rain in Oslo.")
        assert (json.loads(out)["toponyms"][0]["place"]["country_code"], err) == ("NO", b"")


def test_a_run_leaves_no_telemetry_or_anything_else_behind(geometo):
    geometo.env["HOME"] = str(geometo.folder)
    geometo.env.pop("ORT_DISABLE_TELEMETRY", None)
    geometo.env.pop("CI", None)
    assert geometo("tag", stdin="Rain in Oslo.").names == [["Oslo"]]
    assert listing(geometo) == []


def test_workers_and_shards_give_the_same_records(geometo, corpus):
    source = geometo.write("in.jsonl", corpus)
    whole = geometo("tag", source, "--workers", 1).out
    assert geometo("tag", source, "--workers", 3).out == whole
    for index in (0, 1, 2):
        part = geometo("tag", source, "--shard", f"{index}/2").out.splitlines()
        assert part == whole.splitlines()[(index - 1) % 2 :: 2]


@pytest.mark.parametrize(
    "arguments",
    [
        ["missing.txt"],
        ["--device", "tpu"],
        ["--prefer", "Narnia"],
        ["--within", "1,2,3"],
        ["--shard", "5/4"],
        ["--encoding", "rot13"],
        ["--resume"],
        ["--by", "place"],
        ["-o", "out.conll"],
        ["-o", "no/such/folder.jsonl"],
    ],
)
def test_a_wrong_call_has_status_two(geometo, arguments):
    result = geometo("tag", *arguments, stdin="To Oslo", status=2)
    assert (result.out, bool(result.err)) == ("", True)
