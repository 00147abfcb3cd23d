"""Corpora in the languages that the multilingual model reads."""
