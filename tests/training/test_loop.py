import os
import sys

import pytest
import torch

from geometo.training import loop


def test_a_killed_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "_CHECKPOINT_SECONDS", 0)

    def train(name, stop=None):
        torch.manual_seed(0)
        network, seen = torch.nn.Linear(2, 1), []

        def loss_of(step):
            if step == stop:
                raise KeyboardInterrupt
            seen.append(step)
            return (network(torch.tensor([1.0, step])).float() - 3).square().sum()

        loop.fit(network, loss_of, range(10), 0.1, tmp_path / name, progress=False)
        return network.weight.tolist(), seen

    with pytest.raises(KeyboardInterrupt):
        train("broken", stop=6)
    assert train("broken") == (train("whole")[0], [6, 7, 8, 9])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks for this")
def test_other_processes_make_a_gpu_s_batches_and_keep_their_order(monkeypatch):
    class Batches:
        def __getitem__(self, step):
            return step, os.getpid()

    monkeypatch.setattr(loop, "usable_cores", lambda: 3)
    steps, makers = zip(*loop._in_order(Batches(), range(4, 12), torch.device("cuda")), strict=True)
    assert steps == tuple(range(4, 12))
    assert os.getpid() not in makers
