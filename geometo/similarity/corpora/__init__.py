"""Pairs of words in context, to learn similarity from and to score it on."""
