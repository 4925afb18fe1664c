"""Seeks, challenges and live games."""
