"""`--engine ray` on a real cluster of two nodes on loopback."""

import json
import os
import signal
import time

import psutil
import pytest


@pytest.fixture(scope="module")
def cluster():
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


def test_inputs_and_parts_may_be_addresses(geometo, cluster):
    geometo.write("in/a.txt", "Rain in Oslo.\n")
    geometo.env |= {"RAY_ADDRESS": cluster.address}
    address = geometo.folder.as_uri()
    geometo("tag", f"{address}/in", "--engine", "ray", "-o", f"{address}/out", "--format", "csv")
    (part,) = (geometo.folder / "out").glob("a-*.csv")
    assert f"{address}/in/a.txt:1,Oslo," in part.read_text()
