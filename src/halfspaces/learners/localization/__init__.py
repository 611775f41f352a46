"""The algorithms of Awasthi, Balcan and Long, and their ablations."""
