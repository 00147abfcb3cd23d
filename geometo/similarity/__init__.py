"""Graded similarity of words in context: the system, its corpora, its scores and its training."""
