"""Fits the ranker of main places."""
