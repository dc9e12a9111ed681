"""Counting sentiments across documents: names, filters and periods."""
