"""Metrics and the reports made of them."""
