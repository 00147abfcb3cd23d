"""`--engine ray` on a real cluster on loopback."""

import gzip
import json
import os
import signal
import socket
import time

import boto3
import psutil
import pytest
from moto.server import ThreadedMotoServer

from geometo.runs.ray_cluster import local_cluster


@pytest.fixture(scope="module")
def storage():
    """A mock of S3 on loopback, which every process started from here on is pointed at."""
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    url = "http://{}:{}".format(*server.get_host_and_port())
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("AWS_")]:
            patch.delenv(name)
        patch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        patch.setenv("AWS_ENDPOINT_URL", url)
        patch.setenv("AWS_DEFAULT_REGION", "us-east-1")
        patch.setenv("AWS_ACCESS_KEY_ID", "mock")
        patch.setenv("AWS_SECRET_ACCESS_KEY", "mock")
        yield boto3.resource("s3", endpoint_url=url).create_bucket(Bucket="corpus")
    server.stop()


@pytest.fixture(scope="module")
def cluster(storage):
    with local_cluster(cpus=2) as address:
        yield address


def kill_a_writing_worker(folder, run):
    """Only a process of this test's own cluster, found by the draft that it has open."""
    while run.poll() is None:
        for child in (
            psutil.Process().children(recursive=True) if any(folder.glob(".*.partial")) else ()
        ):
            try:
                if any(file.path.startswith(f"{folder}/.") for file in child.open_files()):
                    os.kill(child.pid, signal.SIGKILL)
                    return True
            except psutil.Error:
                continue
        time.sleep(0.02)
    return False


def test_a_killed_worker_loses_and_doubles_nothing(cluster, geometo, corpus, samples):
    for number in range(4):
        geometo.write(f"in/{number}/part.jsonl", [r | {"file": number} for r in corpus])
    geometo.write("in/notes.txt", b"Rain in Oslo.\nK\xf6ln\n")
    geometo.write("in/world.jsonl", (samples / "world.jsonl").read_bytes())
    expected = sorted(geometo("tag", "in", status=1).out.splitlines())
    assert {"en", "es", "ar"} <= {json.loads(line)["detected_language"] for line in expected}
    geometo.env |= {"RAY_ADDRESS": cluster}
    command, parts = ["tag", "in", "--engine", "ray", "-o", "out"], geometo.folder / "out"

    run = geometo.start(*command)
    assert kill_a_writing_worker(parts, run)
    messages = run.communicate(timeout=400)[1].decode()
    assert (run.returncode, "in/notes.txt:2:" in messages) == (1, True), messages
    assert "(text read by line)" in messages
    assert (
        sorted(line for p in parts.glob("*.jsonl") for line in p.read_text().splitlines())
        == expected
    )
    (errors,) = (parts / "_errors").glob("*.jsonl")
    assert json.loads(errors.read_text())["line"] == 2

    stamps = {path: path.stat().st_mtime_ns for path in parts.glob("part*")}
    geometo.write("in/notes.txt", "Rain in Bern.\n")
    assert "5 files had been finished earlier" in geometo(*command).err
    assert {path: path.stat().st_mtime_ns for path in stamps} == stamps
    assert "Bern" in next(parts.glob("notes*")).read_text()


def test_inputs_and_parts_may_be_in_object_storage(cluster, storage, geometo):
    storage.put_object(Key="in/a.txt.gz", Body=gzip.compress(b"Rain in Oslo.\n"))
    geometo.env |= {"RAY_ADDRESS": cluster}
    command = ["tag", "s3://corpus/in", "--engine", "ray", "-o", "s3://corpus/out", "--format=csv"]
    geometo(*command)
    (part,) = storage.objects.filter(Prefix="out/a-")
    assert b"s3://corpus/in/a.txt.gz:1,Oslo," in part.get()["Body"].read()
    assert "1 file had been finished earlier" in geometo(*command).err
    with_query = [f"{part}?region=us-east-1" if "://" in part else part for part in command]
    assert "1 document" in geometo(*with_query).err
    assert "s3://corpus/typo" in geometo("tag", "s3://corpus/typo", *command[2:], status=1).err


def test_a_file_that_kills_every_worker_is_given_up_by_name(cluster, geometo, corpus):
    geometo.write("heavy.jsonl", corpus * 20)
    geometo.env |= {"RAY_ADDRESS": cluster}
    run = geometo.start("tag", "heavy.jsonl", "--engine", "ray", "-o", "out")
    while kill_a_writing_worker(geometo.folder / "out", run):
        pass
    assert "heavy.jsonl: its worker died 3 times" in run.communicate(timeout=60)[1].decode()
    assert run.returncode == 1


def test_a_local_cluster_calls_nobody_and_uses_the_home_without_writing_to_it(storage, geometo):
    """Web requests are sent to a proxy on loopback, where they would wait to be accepted."""
    storage.put_object(Key="home/a.txt", Body=b"Rain in Oslo.\n")
    keys = "[default]\naws_access_key_id = mock\naws_secret_access_key = mock\n"
    home = geometo.write("home/.aws/credentials", keys).parent.parent
    dropped = ("RAY_", "AWS_ACCESS", "AWS_SECRET")
    geometo.env = {k: v for k, v in geometo.env.items() if not k.startswith(dropped)}
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        url = f"http://127.0.0.1:{proxy.getsockname()[1]}"
        geometo.env |= {"HOME": str(home), "http_proxy": url, "https_proxy": url}
        geometo.env |= {"no_proxy": "127.0.0.1,localhost"}
        geometo("tag", "s3://corpus/home", "--engine", "ray", "-o", "out", "--workers", 1)
        proxy.setblocking(False)
        with pytest.raises(BlockingIOError):
            proxy.accept()
    (part,) = (geometo.folder / "out").glob("a-*.jsonl")
    assert json.loads(part.read_text())["toponyms"][0]["text"] == "Oslo"
    assert [path.name for path in home.iterdir()] == [".aws"]
