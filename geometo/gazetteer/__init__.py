"""What places exist: the store, its sources, and the user's own tables."""
