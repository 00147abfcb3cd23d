"""One reader a file. Each has `read(source, settings, notes)`, which yields entries."""
