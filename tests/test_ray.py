"""`--engine ray` on a real cluster of two nodes on loopback."""

import gzip
import json
import os
import signal
import time

import boto3
import psutil
import pytest
from moto.server import ThreadedMotoServer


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
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        # Makes Ray bind to loopback, not to this machine's address on its network.
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
        from ray.cluster_utils import Cluster

        node = {"num_cpus": 1, "node_ip_address": "127.0.0.1", "object_store_memory": 200_000_000}
        cluster = Cluster(initialize_head=True, head_node_args=node | {"include_dashboard": False})
        cluster.add_node(**node)
        yield cluster
        cluster.shutdown()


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


def test_a_killed_worker_loses_and_doubles_nothing(geometo, cluster, corpus):
    for number in range(4):
        geometo.write(f"in/{number}/part.jsonl", [r | {"file": number} for r in corpus])
    geometo.write("in/notes.txt", b"Rain in Oslo.\nK\xf6ln\n")
    expected = sorted(geometo("tag", "in", status=1).out.splitlines())
    geometo.env |= {"RAY_ADDRESS": cluster.address}
    command, parts = ["tag", "in", "--engine", "ray", "-o", "out"], geometo.folder / "out"

    run = geometo.start(*command)
    assert kill_a_writing_worker(parts, run)
    messages = run.communicate(timeout=400)[1].decode()
    assert (run.returncode, "in/notes.txt:2:" in messages) == (1, True), messages
    assert (
        sorted(line for p in parts.glob("*.jsonl") for line in p.read_text().splitlines())
        == expected
    )
    (errors,) = (parts / "_errors").glob("*.jsonl")
    assert json.loads(errors.read_text())["line"] == 2

    stamps = {path: path.stat().st_mtime_ns for path in parts.glob("part*")}
    geometo.write("in/notes.txt", "Rain in Bern.\n")
    assert "4 files had been finished earlier" in geometo(*command).err
    assert {path: path.stat().st_mtime_ns for path in stamps} == stamps
    assert "Bern" in next(parts.glob("notes*")).read_text()


def test_inputs_and_parts_may_be_in_object_storage(cluster, storage, geometo):
    storage.put_object(Key="in/a.txt.gz", Body=gzip.compress(b"Rain in Oslo.\n"))
    geometo.env |= {"RAY_ADDRESS": cluster.address}
    command = ["tag", "s3://corpus/in", "--engine", "ray", "-o", "s3://corpus/out", "--format=csv"]
    geometo(*command)
    (part,) = storage.objects.filter(Prefix="out/a-")
    assert b"s3://corpus/in/a.txt.gz:1,Oslo," in part.get()["Body"].read()
    assert "1 file had been finished earlier" in geometo(*command).err
    with_query = [f"{part}?region=us-east-1" if "://" in part else part for part in command]
    assert "1 document" in geometo(*with_query).err
    assert "s3://corpus/typo" in geometo("tag", "s3://corpus/typo", *command[2:], status=1).err


def test_with_no_address_a_cluster_is_started_here(geometo):
    geometo.write("a.txt", "Rain in Oslo.\n")
    geometo.env.pop("RAY_ADDRESS", None)
    geometo("tag", "a.txt", "--engine", "ray", "-o", "out", "--workers", 1)
    (part,) = (geometo.folder / "out").glob("a-*.jsonl")
    assert json.loads(part.read_text())["toponyms"][0]["text"] == "Oslo"
