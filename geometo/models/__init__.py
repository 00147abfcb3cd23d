"""Model folders and the two runtimes that execute them."""
