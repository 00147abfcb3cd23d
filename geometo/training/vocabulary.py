"""Cuts the word pieces that a model's languages do not use, which are most of its size."""

from collections import Counter
from collections.abc import Iterable

import orjson
import torch
from tokenizers import Tokenizer
from tokenizers.models import Unigram

from geometo.errors import ModelError
from geometo.models.network import Network
from geometo.text.words import spelling

# Every letter up to Arabic's is kept, so that any word in these scripts can still be spelt.
_LAST_LETTER = "\u06ff"


def trim_vocabulary(
    network: Network, tokenizer: Tokenizer, words: Iterable[str], size: int
) -> None:
    """Keeps in both, in place, at most `size` pieces: those that `words` use most."""
    if not isinstance(tokenizer.model, Unigram):
        raise ModelError("`vocabulary` needs a unigram tokenizer, such as XLM-RoBERTa's")
    model = orjson.loads(tokenizer.to_str())["model"]
    pieces = [(piece, score) for piece, score in model["vocab"]]
    needed = set(tokenizer.get_added_tokens_decoder()) | {
        number
        for number, (piece, _) in enumerate(pieces)
        if piece == "▁" or (len(piece) == 1 and piece <= _LAST_LETTER)
    }
    used = (number for number, _ in _uses(tokenizer, words).most_common() if number not in needed)
    # The special pieces come first, so in this order they keep their ids.
    kept = sorted([*needed, *used][: max(size, len(needed))])
    tokenizer.model = Unigram([pieces[number] for number in kept], kept.index(model["unk_id"]))
    table = network.encoder.get_input_embeddings().weight
    network.encoder.set_input_embeddings(torch.nn.Embedding.from_pretrained(table[kept]))
    network.encoder.config.vocab_size = len(kept)


def _uses(tokenizer: Tokenizer, words: Iterable[str]) -> Counter[int]:
    tokenizer.no_padding()
    uses: Counter[int] = Counter()
    for word, count in Counter(words).items():
        for number in tokenizer.encode(spelling(word), add_special_tokens=False).ids:
            uses[number] += count
    return uses
