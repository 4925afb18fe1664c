"""The static app: which files it has, and how they get into a folder."""
