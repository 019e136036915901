"""Wide and railed: one new thing at a time."""
