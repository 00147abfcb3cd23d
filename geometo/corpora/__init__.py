"""Published corpora, read into gold records."""
