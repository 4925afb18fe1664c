"""Distil the solved table into the network that ships. Playing imports none of this."""
