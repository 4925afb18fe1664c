"""Profiles, their names and their keys."""
