"""Whole jobs: streaming, safe output, resuming, and spreading over processes."""
