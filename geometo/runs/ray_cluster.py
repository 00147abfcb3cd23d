"""Connects to the user's Ray cluster, or starts one that talks to nothing outside this machine.

What is turned off here was found by reading Ray 2.61, so `pyproject.toml` admits no other release.
"""

import logging
import os
import secrets
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from geometo.errors import GeometoError

_HOME = "USERPROFILE" if os.name == "nt" else "HOME"
_NO_REPORTS = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # A head node may still report that statistics are off, so it is left with no address for that.
    "RAY_USAGE_STATS_REPORT_URL": "",
    # Under `uv run`, Ray would upload the working folder, and have each worker install packages.
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",
}
# Ray then binds to loopback, and does not look for its address by a route to a public DNS server.
_LOOPBACK = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}


@contextmanager
def connected() -> Iterator[None]:
    """Ray is initialised inside: on the cluster at `RAY_ADDRESS`, or else on a local one."""
    if not (address := os.environ.get("RAY_ADDRESS")):
        with local_cluster():
            yield
        return
    with _environment(_NO_REPORTS):
        import ray

        try:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        except ConnectionError as error:
            raise GeometoError(f"no Ray cluster answers at RAY_ADDRESS, {address}") from error
        try:
            yield
        finally:
            ray.shutdown()


@contextmanager
def local_cluster(cpus: int | None = None) -> Iterator[str]:
    """The only way that geometo and its tests start a cluster. Yields its address.

    Ray must not have been imported yet, since it reads some of these settings only then.
    """
    # With a token given, Ray writes none into a home folder, and other users cannot join.
    token = {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32)}
    if "ray" in sys.modules:
        raise GeometoError("Ray is already imported, so it cannot be kept to this machine")
    users_home = str(Path.home())
    with _environment(_NO_REPORTS | _LOOPBACK | token), tempfile.TemporaryDirectory() as home:
        import ray

        # Without this file, a head node asks three clouds' metadata services where it is running.
        Path(home, "ray_bootstrap_config.yaml").write_text("max_workers: 0\n")
        try:
            with _environment({_HOME: home}):
                ray.init(
                    "local",
                    num_cpus=cpus,
                    # Ray asks Google's metadata service about any device that looks like a TPU.
                    resources={"TPU": 0},
                    # The workers need the user's caches and storage credentials.
                    runtime_env={"env_vars": {_HOME: users_home}},
                    include_dashboard=False,
                    logging_level=logging.ERROR,
                    log_to_driver=False,
                )
            yield ray.get_runtime_context().gcs_address
        finally:
            ray.shutdown()


@contextmanager
def _environment(changes: Mapping[str, str]) -> Iterator[None]:
    before = {name: os.environ.get(name) for name in changes}
    os.environ.update(changes)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value
