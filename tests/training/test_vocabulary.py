import pytest
import torch
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import BertConfig, BertModel

from geometo.errors import ModelError
from geometo.models.network import Network
from geometo.training.vocabulary import trim_vocabulary

PIECES = ["<s>", "<unk>", "▁", "▁oslo", "▁lima", "北", "京", *"oslima"]


def network():
    sizes = {"hidden_size": 4, "num_attention_heads": 1, "intermediate_size": 4}
    return Network(BertModel(BertConfig(vocab_size=len(PIECES), num_hidden_layers=1, **sizes)), 3)


def test_kept_pieces_keep_their_vectors_and_the_rest_are_spelt_out():
    tokenizer = Tokenizer(models.Unigram([(piece, -1.0) for piece in PIECES], 1))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.add_special_tokens(PIECES[:2])
    trimmed = network()
    before = trimmed.encoder.get_input_embeddings().weight.clone()
    trim_vocabulary(trimmed, tokenizer, [" lima", " lima", "京", "京", " oslo"], len(PIECES) - 2)
    stored = Tokenizer.from_str(tokenizer.to_str())
    encoded = stored.encode("lima oslo 京北")
    assert encoded.tokens[:6] == ["▁lima", "▁", *"oslo"]
    after = trimmed.encoder.get_input_embeddings().weight
    assert len(after) == trimmed.encoder.config.vocab_size == len(PIECES) - 2
    wanted = [PIECES.index(piece) for piece in ("▁lima", "▁", *"oslo", "▁", "京", "<unk>")]
    assert torch.equal(after[encoded.ids], before[wanted])


def test_another_kind_of_tokenizer_is_refused():
    with pytest.raises(ModelError, match="unigram"):
        trim_vocabulary(network(), Tokenizer(models.BPE()), ["a"], 5)
