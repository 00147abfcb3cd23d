"""Words, sentences, marked passages and batching, in plain Python."""
