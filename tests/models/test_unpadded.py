import torch
import transformers

from geometo.models.encoding import Row
from geometo.models.network import Network


def test_rows_without_padding_give_the_padded_result(tiny_encoder):
    network = Network(transformers.AutoModel.from_pretrained(tiny_encoder), 5).eval()
    rows = [Row([8 * id_ for id_ in range(4, 4 + n)], [0, n - 1]) for n in (3, 40, 7)]
    padded = network(rows)
    network.drop_padding()
    torch.testing.assert_close(network(rows), padded, atol=1e-5, rtol=0)
