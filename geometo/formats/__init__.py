"""Files in and out. `catalogue` lists the formats; `reading` and `writer` are the ways in."""
