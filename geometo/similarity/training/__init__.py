"""Fine-tunes an encoder on pairs of words in context."""
