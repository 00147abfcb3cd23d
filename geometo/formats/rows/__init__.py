"""Documents as flat rows, for tables and maps: one file for each kind of row."""
