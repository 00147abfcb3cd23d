"""TEI: a file's reading text, and the way back from that text to the file's bytes."""
