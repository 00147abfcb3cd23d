"""The training run of a similarity model."""

from dataclasses import replace

from tokenizers import Tokenizer

from geometo.models.encoding import Encoding
from geometo.models.manifest import Manifest
from geometo.models.network import Network
from geometo.similarity.corpora.catalogue import PAIR_CORPORA
from geometo.similarity.training.batches import pair_batches
from geometo.similarity.training.loss import PairLoss
from geometo.training.card import Summary, write_card
from geometo.training.run import Run, Task

# Two sentences, joined, take at most 128 pieces.
_PAIR_WINDOW = 62


class SimilarityRun(Run):
    """The recipe's sources are corpora of pairs, and its `head` says what is learned of them."""

    def _task(self, network: Network, tokenizer: Tokenizer) -> Task:
        encoding = Encoding(tokenizer, replace(self.recipe.model, window=_PAIR_WINDOW))
        loss = PairLoss(network, encoding, self.recipe.head)
        return Task(loss, loss, pair_batches(self.recipe, loss, self.data))

    def _describe(self, manifest: Manifest, losses: list[float]) -> None:
        purpose = f"It gives the similarity of words in context. Training head: {self.recipe.head}."
        write_card(self.output, self.recipe, manifest, Summary(purpose), PAIR_CORPORA, losses)
