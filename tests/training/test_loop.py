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
