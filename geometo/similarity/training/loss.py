"""The loss of a batch of pairs, by one of three heads over the words' last-layer vectors."""

from collections import defaultdict
from collections.abc import Sequence

import torch
from torch.nn import functional

from geometo.models.encoding import Encoding, Targets
from geometo.models.network import Network
from geometo.records import Span
from geometo.similarity.corpora.pairs import SAME, Pair
from geometo.similarity.passages import Passage

_CLASSES = 3
_TEMPERATURE = 0.08


class PairLoss(torch.nn.Module):
    """`classif` and `cosdist` read two sentences in one row, as MultiSem does.

    `contrast` reads them apart, as they are read in use, and sets each word against the batch.
    """

    def __init__(self, network: Network, encoding: Encoding, head: str) -> None:
        super().__init__()
        self.network = network
        self.classifier = torch.nn.Linear(2 * network.encoder.config.hidden_size, _CLASSES)
        self.classifier.to(network.encoder.device).requires_grad_(head == "classif")
        self._encoding = encoding
        self._head = head

    def pieces(self, pairs: Sequence[Pair]) -> int:
        """How many pieces the pairs add to a batch."""
        return sum(len(row.codes) for row in self._targets(pairs)[0].rows)

    def forward(self, pairs: Sequence[Pair]) -> torch.Tensor:
        targets, indices = self._targets(pairs)
        vectors = torch.stack(targets.pool(self.network(targets.rows)))
        where = torch.tensor(indices, device=vectors.device)
        labels = torch.tensor([int(pair.label) for pair in pairs], device=vectors.device)
        if self._head == "contrast":
            return _contrast(vectors, where[labels == SAME])
        first, second = vectors[where[:, 0]], vectors[where[:, 1]]
        if self._head == "cosdist":
            return functional.cosine_embedding_loss(first, second, 2 * labels - 1)
        return functional.cross_entropy(self.classifier(torch.cat([first, second], -1)), labels)

    def _targets(self, pairs: Sequence[Pair]) -> tuple[Targets, list[tuple[int, int]]]:
        """The rows, and which two of their targets each pair is."""
        if self._head != "contrast":
            both = ([self._marked(pair.first), self._marked(pair.second)] for pair in pairs)
            joined = Targets.of([Targets.of(two).joined() for two in both])
            return joined, [(2 * n, 2 * n + 1) for n in range(len(pairs))]
        ranges: dict[tuple[str, ...], dict[Span, None]] = defaultdict(dict)
        for passage in (one for pair in pairs for one in (pair.first, pair.second)):
            ranges[passage.words][passage.ranges[0]] = None
        singles = (Passage(words, (one,)) for words in ranges for one in ranges[words])
        number = {passage: n for n, passage in enumerate(singles)}
        shared = Targets.of([self._marked(Passage(words, (*ranges[words],))) for words in ranges])
        return shared, [(number[pair.first], number[pair.second]) for pair in pairs]

    def _marked(self, passage: Passage) -> Targets:
        return self._encoding.marked(self._encoding.pieces(passage.words), passage.ranges)


def _contrast(vectors: torch.Tensor, same: torch.Tensor) -> torch.Tensor:
    """Each pair of `same` must beat all the words that the first is not paired with as the same."""
    with torch.autocast(vectors.device.type, enabled=False):
        units = functional.normalize(vectors, dim=-1)
        logits = units @ units.T / _TEMPERATURE
    first, second = same.T
    known = torch.eye(len(units), dtype=torch.bool, device=units.device)
    known[first, second] = known[second, first] = True
    rivals = logits.masked_fill(known, -1e4).logsumexp(-1)
    return functional.softplus(rivals[first] - logits[first, second]).sum() / max(len(same), 1)
