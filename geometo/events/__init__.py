"""Where a reported thing happened: datelines, offsets, written coordinates and the main place."""
