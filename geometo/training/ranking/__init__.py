"""Fits the place ranker: its lessons, from corpora and from drills, and the fit itself."""
