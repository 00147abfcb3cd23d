"""Words, sentences, masking and batching, in plain Python."""
