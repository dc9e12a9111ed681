"""Counting sentiments across documents: names, dates, periods and filters."""
