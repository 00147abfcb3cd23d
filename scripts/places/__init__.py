"""The sources of the built-in gazetteer, one a module."""
