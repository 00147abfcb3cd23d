"""The HTML map, in headless Chromium."""
