"""Gazetteers, and the choice of a place for each toponym."""
