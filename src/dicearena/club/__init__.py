"""What needs a server that people share: players, seeks, ratings and tournaments."""
