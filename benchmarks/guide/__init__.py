"""Every figure of the strategy guide."""
